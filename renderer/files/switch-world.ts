import type { World } from '#core/world/world.ts';
import { useCursor } from '../state/cursor.ts';
import { replaceDocument, type DocumentFile } from '../state/document.ts';
import { cancelWorldJobs, dismissNotice } from '../state/status.ts';
import { setBrushOption, useTools } from '../state/tool-settings.ts';
import { cancelGesture } from '../tools/gesture.ts';
import { mayDiscard } from './save.ts';

/** A new world's brush spans this many cells, whatever their size. */
const BRUSH_CELLS = 12;

function show(world: World, file: DocumentFile | null): void {
  const { cellWidth, cellLength } = world.terrain.grid;

  cancelGesture();
  dismissNotice();
  useCursor.setState({ point: null, pins: [] });
  useTools.setState({ corners: [], level: null });
  setBrushOption('size', Number((BRUSH_CELLS * Math.min(cellWidth, cellLength)).toPrecision(2)));
  replaceDocument(world, file);
}

/** Puts `world` in place of the open one, unless the user would rather keep their changes. */
export async function switchTo(world: World, file: DocumentFile | null = null): Promise<boolean> {
  cancelWorldJobs();
  if (!(await mayDiscard())) return false;
  show(world, file);
  return true;
}
