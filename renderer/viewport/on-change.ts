import { useCursor } from '../state/cursor.ts';
import { useDocument } from '../state/document.ts';
import { useReference } from '../state/reference.ts';
import { useTextures } from '../state/textures.ts';
import { useTools } from '../state/tool-settings.ts';
import { useView } from '../state/view.ts';

const listeners = new Set<() => void>();

/** Calls `listener` whenever something that the viewport shows changes. Returns the way to stop. */
export function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function redraw(): void {
  listeners.forEach((listener) => listener());
}

/** For any store whose state is drawn. */
export function redrawOn(store: { subscribe(listener: () => void): unknown }): void {
  store.subscribe(redraw);
}

[useDocument, useView, useCursor, useTools, useTextures, useReference].forEach(redrawOn);
