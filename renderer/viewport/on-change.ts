import { useCursor } from '../state/cursor.ts';
import { useDocument } from '../state/document.ts';
import { useTools } from '../state/tool-settings.ts';
import { useView } from '../state/view.ts';

/** Calls `redraw` whenever something that the viewport shows changes. Returns the way to stop. */
export function onChange(redraw: () => void): () => void {
  const stops = [useDocument, useView, useCursor, useTools].map((store) =>
    store.subscribe(() => redraw()),
  );
  return () => stops.forEach((stop) => stop());
}
