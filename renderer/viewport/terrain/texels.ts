/** A tile as the GPU reads it. terrain.vert.glsl is the other half of this layout. */
import { normalsOfSamples } from '#core/light/normals.ts';
import { rectAt } from '#core/space/rect.ts';
import { HOLE } from '#core/terrain/cell-word.ts';
import { cellWordAt, cornerColour, type Terrain } from '#core/terrain/terrain.ts';
import { NODE_CORNERS, stepOf } from './node.ts';
import { parentHeight, SAMPLE_SIDE, sampleIndex, sampleNode, type Tile } from './tile.ts';

/**
 * Planes of RGBA texels, one texel a corner:
 *   0: height, the parent's height, cell word (−1: no ground), colour (−1: none)
 *   1: the normal
 */
export const PLANES = 2;
const PLANE_FLOATS = NODE_CORNERS * NODE_CORNERS * 4;
export const TILE_FLOATS = PLANES * PLANE_FLOATS;

const cells = new Uint16Array(SAMPLE_SIDE ** 2);
const colours = new Uint32Array(SAMPLE_SIDE ** 2);

export function writeTexels(terrain: Terrain, tile: Tile, out: Float32Array): void {
  const { heights } = tile;
  if (!heights) return;

  const { grid } = terrain;
  const step = stepOf(tile);
  sampleNode(grid, tile, cells, (cx, cz) => cellWordAt(terrain, cx, cz));
  sampleNode(grid, tile, colours, (cx, cz) => cornerColour(terrain, cx, cz));
  const normals = normalsOfSamples(
    { ...grid, cellWidth: grid.cellWidth * step, cellLength: grid.cellLength * step },
    { rect: rectAt(-1, -1, SAMPLE_SIDE, SAMPLE_SIDE), heights, cells },
  );

  for (let row = 0, corner = 0; row < NODE_CORNERS; row++) {
    for (let column = 0; column < NODE_CORNERS; column++, corner++) {
      const at = sampleIndex(column, row);
      const north = at + SAMPLE_SIDE;
      const isGap = Number.isNaN(heights[at]);
      const isBesideGap = Number.isNaN(heights[at + 1] + heights[north] + heights[north + 1]);

      // A gap's triangles are all discarded, but their corners must still be numbers.
      const texel = corner * 4;
      out[texel] = isGap ? tile.min : heights[at];
      out[texel + 1] = isGap ? tile.min : parentHeight(grid, heights, column, row);
      out[texel + 2] = isGap || isBesideGap || cells[at] === HOLE ? -1 : cells[at];
      out[texel + 3] = colours[at] === 0 ? -1 : colours[at] & 0xffffff;

      for (let axis = 0; axis < 3; axis++) {
        out[PLANE_FLOATS + texel + axis] = normals[corner * 3 + axis];
      }
    }
  }
}
