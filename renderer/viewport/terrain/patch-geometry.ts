import { CELL_TRIANGLES, invertedAt, type DiagonalRule } from '#core/terrain/diagonals.ts';
import { NODE_QUADS } from './node.ts';

export interface PatchGeometry {
  /** Column, 1 for the foot of a skirt or else 0, and row. Columns and rows run to NODE_QUADS. */
  readonly positions: Float32Array;
  readonly indices: Uint16Array;
}

/**
 * A square of quads, split as cells are. Nodes start on even corners, so one checkerboard fits all.
 * The skirt that hangs from its edge fills the cracks between neighbours of different levels.
 */
export function patchGeometry(rule: DiagonalRule, quads: number): PatchGeometry {
  const positions: number[] = [];
  const indices: number[] = [];
  const known = new Map<string, number>();

  function addVertex(column: number, row: number, foot = 0) {
    const key = `${column},${row},${foot}`;
    const index = known.get(key) ?? known.size;
    if (index === known.size) {
      known.set(key, index);
      positions.push((column * NODE_QUADS) / quads, foot, (row * NODE_QUADS) / quads);
    }
    indices.push(index);
  }

  for (let row = 0; row < quads; row++) {
    for (let column = 0; column < quads; column++) {
      const corners = CELL_TRIANGLES[invertedAt(rule, column, row)].flat();
      for (const [u, v] of corners) addVertex(column + u, row + v);
    }
  }

  for (let along = 0; along < quads; along++) {
    for (const edge of [0, quads]) {
      const corners = CELL_TRIANGLES[0].flat();
      for (const [next, foot] of corners) addVertex(along + next, edge, foot);
      for (const [next, foot] of corners) addVertex(edge, along + next, foot);
    }
  }
  return { positions: Float32Array.from(positions), indices: Uint16Array.from(indices) };
}
