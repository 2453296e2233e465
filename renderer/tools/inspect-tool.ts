import { addPin } from '../state/cursor.ts';
import type { Tool } from './tool.ts';

export const inspectTool: Tool = {
  label: 'Inspect',
  help: 'Point to read the ground; click to pin a point',

  press(_pointer, point) {
    if (point) addPin(point);
    return undefined;
  },
};
