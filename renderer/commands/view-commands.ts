import { openDialog } from '../state/dialogs.ts';
import { hasSelection, useTools } from '../state/tool-settings.ts';
import { useView } from '../state/view.ts';
import { centreOf } from '../viewport/camera.ts';
import { faceNorth, frameCorners, zoomAt } from '../viewport/navigation.ts';
import type { CommandGroup } from './command.ts';

const ZOOM_STEP = 1.25;

const zoom = (factor: number) => zoomAt(centreOf(useView.getState()), factor);

function toggle(key: 'showGrid' | 'showTriangles') {
  const checked = () => useView.getState()[key];
  return { checked, run: () => useView.setState({ [key]: !checked() }) };
}

export const VIEW_COMMANDS: CommandGroup = {
  label: 'View',
  isMenu: true,
  entries: [
    { id: 'toggle-grid', label: 'Cell Grid', keys: ['G'], ...toggle('showGrid') },
    { id: 'toggle-triangles', label: 'Triangle Edges', keys: ['T'], ...toggle('showTriangles') },
    'separator',
    {
      id: 'frame',
      label: 'Frame Selection or All',
      keys: ['F'],
      run: () => frameCorners(hasSelection() ? useTools.getState().corners : []),
    },
    { id: 'face-north', label: 'Face North', keys: ['N'], run: faceNorth },
    {
      id: 'zoom-in',
      label: 'Zoom In',
      keys: ['Mod+=', 'Mod++'],
      keysShown: ['Mod+='],
      repeats: true,
      run: () => zoom(1 / ZOOM_STEP),
    },
    {
      id: 'zoom-out',
      label: 'Zoom Out',
      keys: ['Mod+-'],
      repeats: true,
      run: () => zoom(ZOOM_STEP),
    },
    'separator',
    {
      id: 'go-to',
      label: 'Go to Coordinates…',
      keys: ['Mod+G'],
      worksInFields: true,
      run: () => openDialog({ kind: 'go-to' }),
    },
  ],
};
