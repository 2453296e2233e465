import { cornersOf, widthOf } from '../../base/space/rect.ts';
import { readBlock } from '../../terrain/block.ts';
import type { TerrainEdit } from '../../terrain/terrain-edit.ts';
import { withCellsBefore } from '../../world/lay-material.ts';
import type { World } from '../../world/world.ts';
import { paintCells } from '../paint/paint-cells.ts';
import type { Station } from './centre-line.ts';
import { stretchesOf, type Corridor } from './corridor.ts';
import { bridgedCorners } from './crossings.ts';
import { widthAt, type Path } from './path.ts';

/** Gives its old texture back to each cell that has a corner under a bridge. */
function clearUnderBridges(edit: TerrainEdit, road: Path, corridor: Corridor): void {
  for (const stretch of stretchesOf(edit.grid, corridor)) {
    const rect = withCellsBefore(stretch.rect);
    const bridged = bridgedCorners(edit.base, road, cornersOf(rect));
    if (!bridged.includes(true)) continue;

    const width = widthOf(rect);
    const cells = edit.read('cells', rect);
    readBlock(edit.base, 'cells', rect).values.forEach((word, index) => {
      const se = index + Math.floor(index / width);
      const ne = se + width + 1;
      if (bridged[se] || bridged[se + 1] || bridged[ne] || bridged[ne + 1])
        cells.values[index] = word;
    });
    edit.write('cells', cells);
  }
}

export function paintBed(world: World, edit: TerrainEdit, path: Path, corridor: Corridor): void {
  const { stations } = corridor;
  const paint = (points: readonly Station[]) => {
    const options = { texture: path.options.texture, size: widthAt(path, points[0].place) };
    paintCells(world, edit, { ink: 'texture', options, region: 'line', points });
  };
  if (path.points.every(({ width }) => width === undefined)) paint(stations);
  else stations.forEach((_, index) => paint(stations.slice(index, index + 2)));
  clearUnderBridges(edit, path, corridor);
}
