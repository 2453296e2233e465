import { SquareDashedMousePointer } from 'lucide-react';
import { isPasting, useSelecting } from '../../state/selecting.ts';
import { printable } from '../../viewport/picking.ts';
import { drawArea } from '../select/draw-area.ts';
import { paintOutline } from '../select/outline.ts';
import { cornerBeneathPreview, paintPaste, setDown } from '../select/pasting.ts';
import type { ListedTool } from '../tool.ts';

/** Draws areas, except while a paste is being placed. */
const selectTool: ListedTool = {
  label: 'Select',
  icon: SquareDashedMousePointer,
  key: 'S',

  get help() {
    return isPasting()
      ? 'Click to paste, Shift+click to paste and go on; [ ] turn, X and Z mirror, Esc cancels'
      : 'Drag to select, Shift to add, Ctrl to subtract; a selection limits every edit';
  },

  snap: (grid, point) => (isPasting() ? cornerBeneathPreview(grid, point) : printable(grid, point)),

  paint(pen, world, view) {
    paintOutline(pen, world, view, useSelecting.getState().outline);
    paintPaste(pen, world, view);
  },

  press: (pointer) => (isPasting() ? setDown(pointer) : drawArea(pointer)),
};

export const SELECT_TOOLS = { select: selectTool };
