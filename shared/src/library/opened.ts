import { InputError, within } from '../base/errors.ts';
import { asLibraryOption, wordNotes } from '../base/notes.ts';
import { parsePosition } from '../base/space/position.ts';
import type { Point } from '../base/space/vector.ts';
import type { Axes } from '../exchange/presets/axes.ts';
import { activeOffset, type World as Revision } from '../world/world.ts';
import { inAxes } from './in-axes.ts';
import { fastQueriesOf, queriesOf, type Queries } from './queries.ts';
import type { OpenOptions, World } from './types.ts';

/** All that one reading of a file gives. */
export interface Opened {
  readonly world: Revision;
  readonly notes: readonly string[];
  readonly axes?: Axes;
}

function originFrom(text: unknown, unit: OpenOptions['unit']): Point | undefined {
  if (text === undefined) return undefined;
  return within('option axesOrigin', () => {
    if (typeof text === 'string') return parsePosition(text, unit);
    throw new InputError('it must be text, such as "12N 30W" or "300,120"');
  });
}

export async function opened(
  world: Revision,
  notes: readonly string[],
  { axes: id, axesOrigin, unit }: OpenOptions,
): Promise<Opened> {
  if (!id) return { world, notes };

  const origin = originFrom(axesOrigin, unit);
  const axes = (await import('../exchange/presets/axes.ts')).axesIn(id, world, origin);
  return { world, notes: [...notes, ...wordNotes(axes.notes, asLibraryOption)], axes };
}

/** The world that a caller holds. It has plain values only: getters would slow every look at it. */
export function fixedWorld({ world, notes, axes }: Opened): World<unknown> {
  const own = fastQueriesOf(world);
  const offset = activeOffset(world);

  return Object.freeze({
    ...(axes
      ? inAxes(
          own,
          () => axes,
          () => offset,
        )
      : own),
    elevationOffset: offset / (axes?.unit ?? 1),
    notes,
  });
}

/** A world that a caller holds, and the way to put another reading behind it in one step. */
export function swappableWorld(first: Opened) {
  let { world, notes, axes } = first;
  let fast = fastQueriesOf(world);
  const own: Queries = {
    ...queriesOf(() => world),
    heightAt: (x, z) => fast.heightAt(x, z),
    heightsAt: (xzPairs, out) => fast.heightsAt(xzPairs, out),
    floorAt: (x, y, z) => fast.floorAt(x, y, z),
  };
  const firstAxes = first.axes;

  const shown: World<unknown> = {
    ...(firstAxes
      ? inAxes(
          own,
          () => axes ?? firstAxes,
          () => activeOffset(world),
        )
      : own),
    get elevationOffset() {
      return activeOffset(world) / (axes?.unit ?? 1);
    },
    get notes() {
      return notes;
    },
  };

  function swap(next: Opened): void {
    fast = fastQueriesOf(next.world);
    ({ world, notes, axes } = next);
  }
  return { shown, swap };
}
