import { InputError } from '../../errors.ts';
import type { Progress } from '../../formats/codec.ts';
import { withDefaults } from '../../options/schema.ts';
import { contains, rectAt } from '../../space/rect.ts';
import { roundHalfAway } from '../../space/units.ts';
import type { Point } from '../../space/vector.ts';
import { settableCorners, type Grid } from '../../terrain/grid.ts';
import { cornerHeight, type Terrain } from '../../terrain/terrain.ts';
import type { World } from '../../world/world.ts';
import type { Chosen } from '../brushes/brush.ts';
import { checkBrushSize } from '../brushes/footprint.ts';
import { paintCells } from '../paint/paint-cells.ts';
import type { TerrainEdit } from '../terrain-edit.ts';
import { centreLine, distanceBetween, type Station } from './centre-line.ts';
import { layCorridor } from './corridor.ts';
import { PATH_KINDS, type PathKind } from './path-kinds.ts';
import { bridged, falling, graded, heightUnder, smoothed } from './profile.ts';
import { keepDownhill, keepGradient, profileOf, sampled, spineOf, type Spine } from './spine.ts';

export interface Path {
  readonly form: PathKind;
  readonly options: Chosen;
  readonly points: readonly Point[];
}

/** How a kind of path finds its heights. */
interface Grading {
  /** The bed's height at each station, from the ground's. */
  profile(stations: readonly Station[], ground: readonly number[]): number[];
  /** Corrects the heights of the spine's corners. */
  settle(spine: Spine, heights: number[]): number[];
}

const diagonalOf = (grid: Grid) => Math.hypot(grid.cellWidth, grid.cellLength);

/** A height as the terrain will keep it. */
const stored = (grid: Grid, height: number) =>
  grid.bounds ? Math.fround(height) : roundHalfAway(height);

/** Where the bed ends and the shoulder ends. A bed narrower than the cells would come out jagged. */
function extentsOf(grid: Grid, { form, options }: Path) {
  const { width, shoulders } = withDefaults(PATH_KINDS[form].options, options);
  const bed = Math.max(width / 2, 0.6 * diagonalOf(grid));
  return { width, bed, reach: bed + shoulders };
}

const spacingOf = (grid: Grid, path: Path) =>
  Math.max(diagonalOf(grid) / 2, extentsOf(grid, path).reach / 8);

const GRADINGS: Record<PathKind, (terrain: Terrain, options: Chosen) => Grading> = {
  ramp: () => ({
    profile: (stations, ground) =>
      bridged(
        stations,
        ground.map((height, index) => (Number.isInteger(stations[index].place) ? height : NaN)),
      ),
    settle: (_spine, heights) => heights,
  }),

  road({ grid }, options) {
    const { gradient, width } = withDefaults(PATH_KINDS.road.options, options);
    const reach = 2 * Math.max(width, diagonalOf(grid));

    return {
      profile(stations, ground) {
        const gentle = graded(stations, smoothed(stations, ground, reach), gradient);
        return smoothed(stations, gentle, reach);
      },
      settle(spine, heights) {
        const highest = heights.reduce((most, height) => Math.max(most, Math.abs(height)), 0);
        const rounding = grid.bounds ? highest * 2 ** -23 : 0.5;
        return keepGradient(grid, spine, heights, gradient, rounding);
      },
    };
  },

  river(terrain, options) {
    const { depth, fall } = withDefaults(PATH_KINDS.river.options, options);

    return {
      profile: (stations, ground) => falling(stations, ground, fall).map((top) => top - depth),
      settle(spine, heights) {
        const cut = heights.map((height, place) => {
          const ground = cornerHeight(terrain, ...spine.corners[place]);
          return stored(terrain.grid, ground < height ? ground : height);
        });
        return keepDownhill(spine, cut);
      },
    };
  },
};

/** The path's centre line, from its first point, or for a river from its higher end. */
export function stationsOf(terrain: Terrain, path: Path): Station[] {
  const { grid } = terrain;
  const heights = path.points.map((point, index) => {
    const height = heightUnder(terrain, point);
    const [gx, gz] = [point.x / grid.cellWidth, point.z / grid.cellLength];
    if (Number.isNaN(height) || !contains(settableCorners(grid), gx, gz)) {
      throw new InputError(`point ${index + 1} of the path is not on the terrain`);
    }
    return height;
  });

  const runsBack = path.form === 'river' && heights[heights.length - 1] > heights[0];
  const points = runsBack ? [...path.points].reverse() : path.points;
  const spacing = spacingOf(grid, path);
  const stations = points.length < 2 ? [] : centreLine(points, path.form !== 'ramp', spacing);
  if (stations.length < 2) throw new InputError('a path needs two points that are apart');
  return stations;
}

/** Grading one station costs about as much as visiting this many corners. */
const VISITS_TO_GRADE = 500;

/** A coarse centre line has about this many pieces, however long the path is. */
const COARSE_PIECES = 240;

/** Enough of the centre line to draw and measure, in the order of the points. It may be empty. */
export function coarseLine({ form, points }: Omit<Path, 'options'>): Station[] {
  const length = points.reduce(
    (sum, point, index) => sum + distanceBetween(points[index - 1] ?? point, point),
    0,
  );
  return length > 0 ? centreLine(points, form !== 'ramp', length / COARSE_PIECES) : [];
}

/** Centimetres, on the map. */
export const lengthOfPath = (path: Path) => coarseLine(path).at(-1)?.along ?? 0;

/** Roughly how much work laying a path is, in visits to a corner. */
export function visitsOf(grid: Grid, path: Path): number {
  const side = 2 * extentsOf(grid, path).reach + diagonalOf(grid);
  const stations = lengthOfPath(path) / spacingOf(grid, path);
  return (stations + 1) * (VISITS_TO_GRADE + side ** 2 / (grid.cellWidth * grid.cellLength));
}

/** `edit` is of `world`'s terrain. Gaps stay gaps, and holes stay holes. */
export function layPath(world: World, edit: TerrainEdit, path: Path, progress?: Progress): void {
  const { terrain } = world;
  const { grid } = terrain;
  const { width, bed, reach } = extentsOf(grid, path);
  checkBrushSize(grid, 2 * reach);

  const stations = stationsOf(terrain, path);
  const grading = GRADINGS[path.form](terrain, path.options);
  const ground = stations.map((station) => heightUnder(terrain, station));
  const profile = grading.profile(stations, bridged(stations, ground));

  const spine = spineOf(grid, stations);
  const heights = grading.settle(spine, sampled(grid, spine, stations, profile));

  const settled = path.form === 'ramp' ? profile : profileOf(spine, stations, heights);
  const cutsOnly = path.form === 'river';
  layCorridor(edit, { stations, profile: settled, bed, reach, cutsOnly }, progress);
  spine.corners.forEach(([cx, cz], place) => {
    if (Number.isNaN(cornerHeight(terrain, cx, cz))) return;
    edit.fill('heights', rectAt(cx, cz, 1, 1), stored(grid, heights[place]));
  });

  if ('texture' in path.options) {
    const options = { texture: path.options.texture, size: width };
    paintCells(world, edit, { ink: 'texture', options, region: 'line', points: stations });
  }
}
