/** The decks that carry a road over the water that it leaves open. */
import { mix, vector } from '../../base/space/vector.ts';
import { makeMesh } from '../../geometry/mesh.ts';
import { Prisms, type Rail } from '../../geometry/prisms.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { activeOffset, type World } from '../../world/world.ts';
import { addStructure } from '../floors/edit-structures.ts';
import type { Station } from './centre-line.ts';
import { profileAt, spansOf, waterUnderBed } from './crossings.ts';
import { bedFor, widthAt, type Path } from './path.ts';
import { heightUnder } from './profile.ts';
import { besideLine } from './river-levels.ts';
import { diagonalOf, finely } from './spine.ts';

/** Centimetres. The deck lies just proud of the road, so that the two do not flicker where they overlap. */
const DECK = { thickness: 50, proud: 3 };
const PARAPET = { height: 90, width: 25 };

/** In cell diagonals: how far past the last shore corner a deck reaches, to rest on whole road. */
const BEARING = 1.5;

/** Centimetres. Less than a walker's step, so that the end of a deck is never a wall. */
const MOST_LIFT = 25;

/** The parts that a piece of deck is cut into to look for ground above it. */
const PARTS = { along: 4, across: 16 };

/** Where a road's gradient changes, the terrain's triangles bulge above its profile. This rides over them. */
function clearOf(
  terrain: Terrain,
  stations: readonly Station[],
  heights: readonly number[],
  halves: readonly number[],
): number[] {
  const bulges = stations.slice(1).map((_, at) => {
    let most = 0;
    for (let across = 0; across <= PARTS.across; across++) {
      const side = (2 * across) / PARTS.across - 1;
      const [from, to] = [at, at + 1].map((one) => besideLine(stations, one, side * halves[one]));
      for (let along = 0; along <= PARTS.along; along++) {
        const share = along / PARTS.along;
        const point = { x: mix(from.x, to.x, share), z: mix(from.z, to.z, share) };
        const bulge = heightUnder(terrain, point) - mix(heights[at], heights[at + 1], share);
        if (bulge > most) most = bulge;
      }
    }
    return Math.min(most, MOST_LIFT);
  });
  return heights.map((height, at) => height + Math.max(bulges[at - 1] ?? 0, bulges[at] ?? 0));
}

/** A straight bridge whose z counts stations, bent to follow them. Its origin is the first one. */
function deckAlong(
  stations: readonly Station[],
  heights: readonly number[],
  halves: readonly number[],
) {
  const rails = (bottom: number, top: number) =>
    heights.map((height, at): Rail => [
      at,
      height - heights[0] + bottom,
      height - heights[0] + top,
    ]);
  const half = halves.reduce((a, b) => Math.max(a, b));
  const prisms = new Prisms();
  prisms.add(-half, half, rails(-DECK.thickness, DECK.proud));
  for (const x of [-half - PARAPET.width, half]) {
    prisms.add(x, x + PARAPET.width, rails(-DECK.thickness, PARAPET.height));
  }

  const geometry = prisms.geometry();
  const { vertices } = geometry;
  for (let at = 0; at < vertices.length; at += 3) {
    const station = vertices[at + 2];
    const { x, z } = besideLine(stations, station, (vertices[at] * halves[station]) / half);
    vertices[at] = x - stations[0].x;
    vertices[at + 2] = z - stations[0].z;
  }
  return makeMesh(geometry);
}

/** `before` has the water, and `profile` the road's height at each of the `coarse` stations. */
export function withBridges(
  world: World,
  before: World,
  road: Path,
  coarse: readonly Station[],
  profile: readonly number[],
): World {
  const { grid } = before.terrain;
  const stations = finely(grid, coarse);
  const heights = profileAt(profile, stations);
  const spacing = stations[stations.length - 1].along / (stations.length - 1);
  const bearing = Math.ceil((BEARING * diagonalOf(grid)) / spacing);

  const carried = stations.map(() => NaN);
  for (const { first, last } of spansOf(waterUnderBed(before.terrain, stations, road))) {
    carried.fill(1, Math.max(0, first - bearing), last + bearing + 1);
  }

  return spansOf(carried).reduce((built, { first, last }) => {
    const own = stations.slice(first, last + 1);
    const halves = own.map(({ place }) => bedFor(grid, widthAt(road, place)));
    const deck = clearOf(world.terrain, own, heights.slice(first, last + 1), halves);
    const position = vector(own[0].x, deck[0] + activeOffset(world), own[0].z);
    const mesh = deckAlong(own, deck, halves);
    return addStructure(built, mesh, { name: 'Bridge', position });
  }, world);
}
