import { TreePine } from 'lucide-react';
import type { Feature } from '../../viewport/feature.ts';
import { SCATTER_BRUSH_COMMANDS, SCATTER_COMMANDS } from './commands.ts';
import { ScatterBar } from './scatter-bar.tsx';
import { SCATTER_LAYERS } from './scatter-form.tsx';
import { BRUSH_PLACING, SCATTER_TOOL, scatterTool } from './scatter-tool.ts';

export const SCATTER: Feature = {
  tools: [
    {
      ...scatterTool,
      id: SCATTER_TOOL,
      icon: TreePine,
      key: 'Shift+T',
      group: 'paint',
      hasBrush: true,
      Bar: ScatterBar,
      options: BRUSH_PLACING,
    },
  ],
  commands: [SCATTER_COMMANDS, SCATTER_BRUSH_COMMANDS],
  layerEditor: SCATTER_LAYERS,
};
