import { useCursor } from '../state/cursor.ts';
import { useDocument } from '../state/document.ts';
import { useTools } from '../state/tool-settings.ts';
import { useView } from '../state/view.ts';

const listeners = new Set<() => void>();

/** Calls `redraw` whenever something that the viewport shows changes. Returns the way to stop. */
export function onChange(redraw: () => void): () => void {
  listeners.add(redraw);
  return () => listeners.delete(redraw);
}

/** For any store whose state is drawn. */
export function redrawOn(store: { subscribe(listener: () => void): unknown }): void {
  store.subscribe(() => listeners.forEach((redraw) => redraw()));
}

[useDocument, useView, useCursor, useTools].forEach(redrawOn);
