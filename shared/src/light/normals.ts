import { grow, rectAt } from '../space/rect.ts';
import { vector, type Vector } from '../space/vector.ts';
import { readBlock } from '../terrain/block.ts';
import { HOLE } from '../terrain/cell-word.ts';
import { invertedAt } from '../terrain/diagonals.ts';
import type { Grid } from '../terrain/grid.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { Rect } from '../space/rect.ts';

/** Heights and cell words over the same rectangle, x fastest. */
export interface Samples {
  readonly rect: Rect;
  readonly heights: Float32Array;
  readonly cells: Uint16Array;
}

/**
 * The unit, area-weighted mean normal of the triangles that meet at each corner, as x, y, z
 * triples. The outermost samples only serve as neighbours, so the result is two smaller each way.
 * A corner that no triangle touches points up.
 *
 * All triangles cover the same area of the map, so that mean is the normal of their mean gradient.
 */
export function normalsOfSamples(grid: Grid, { rect, heights, cells }: Samples): Float32Array {
  const width = rect.x1 - rect.x0;
  const length = rect.z1 - rect.z0;
  const normals = new Float32Array((width - 2) * (length - 2) * 3);

  for (let row = 1, out = 0; row < length - 1; row++) {
    for (let column = 1; column < width - 1; column++, out += 3) {
      const here = row * width + column;
      let riseX = 0;
      let riseZ = 0;
      let triangles = 0;

      for (let quadrant = 0; quadrant < 4; quadrant++) {
        const backX = quadrant & 1;
        const backZ = quadrant >> 1;
        const stepX = 1 - 2 * backX;
        const stepZ = 1 - 2 * backZ;
        const alongX = heights[here + stepX] - heights[here];
        const alongZ = heights[here + stepZ * width] - heights[here];
        const across = heights[here + stepX + stepZ * width] - heights[here];
        if (Number.isNaN(alongX + alongZ + across)) continue;
        if (cells[here - backX - backZ * width] === HOLE) continue;

        const cx = rect.x0 + column - backX;
        const cz = rect.z0 + row - backZ;
        if (invertedAt(grid.diagonals, cx, cz) === (backX ^ backZ)) {
          // The diagonal starts at this corner, so both of the cell's triangles meet here.
          riseX += stepX * (alongX + across - alongZ);
          riseZ += stepZ * (alongZ + across - alongX);
          triangles += 2;
        } else {
          riseX += stepX * alongX;
          riseZ += stepZ * alongZ;
          triangles += 1;
        }
      }

      const x = (0 - riseX) / grid.cellWidth;
      const y = triangles || 1;
      const z = (0 - riseZ) / grid.cellLength;
      const size = Math.sqrt(x * x + y * y + z * z);
      normals[out] = x / size;
      normals[out + 1] = y / size;
      normals[out + 2] = z / size;
    }
  }
  return normals;
}

/** The normals of a rectangle of corners, as x, y, z triples, x fastest. */
export function cornerNormals(terrain: Terrain, corners: Rect): Float32Array {
  const rect = grow(corners, 1);
  return normalsOfSamples(terrain.grid, {
    rect,
    heights: readBlock(terrain, 'heights', rect).values,
    cells: readBlock(terrain, 'cells', rect).values,
  });
}

export function cornerNormal(terrain: Terrain, cx: number, cz: number): Vector {
  const [x, y, z] = cornerNormals(terrain, rectAt(cx, cz, 1, 1));
  return vector(x, y, z);
}
