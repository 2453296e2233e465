/** Layers that do away with a trap, or lead to unreachable ground. None is offered until an audit has shown that it works. */
import FlatQueue from 'flatqueue';
import { InputError } from '../../base/errors.ts';
import { partOf, QUIETLY, type Progress } from '../../base/progress.ts';
import { grow } from '../../base/space/rect.ts';
import { toRadians, vector, type Point } from '../../base/space/vector.ts';
import { areaRound } from '../../geometry/bins.ts';
import { cornerHeight } from '../../terrain/terrain.ts';
import { groundAt, type World } from '../../world/world.ts';
import { freeName } from '../floors/edit-structures.ts';
import { overlaps } from '../floors/solid-triangles.ts';
import { PATH_OPERATION } from '../paths/operations.ts';
import { SIDE, STANDS, TILE, tileOf } from '../reach/tile.ts';
import { settleScatters } from '../scatter/settle.ts';
import { auditWorld, type Audit } from './audit.ts';
import { AROUND, FILL_PIT } from './fill-pit.ts';
import { STATUS, type Finding } from './finding.ts';

type Fill = Parameters<typeof FILL_PIT.apply>[1];
type Ramp = Parameters<typeof PATH_OPERATION.apply>[1];

export type CureKind = 'fill' | 'ramp';

export interface Cure {
  /** For its layer. No other has it. */
  readonly name: string;
  /** For a live layer on top of the stack, which the selection must not limit. */
  readonly operation: Fill | Ramp;
}

const TRIES = 8;
const MOST_FILLED_CORNERS = 1_000_000;
/** Centimetres. */
const [NARROWEST_RAMP, LONGEST_RAMP] = [300, 50_000];
const BEARINGS = 16;

/** Whether the walker stands safely on the ground at a corner. */
function isSafe({ level, status }: Audit, cx: number, cz: number): boolean {
  const [tx, tz] = [tileOf(cx), tileOf(cz)];
  const place = (cz - tz * TILE) * SIDE + cx - tx * TILE;
  const region = level.regionAt(tx, tz, place);
  return status[region] === STATUS.reached && (level.reach.graph(tx, tz).flags[place] & STANDS) > 0;
}

/** Water rising in the trap meets safe ground at each of these levels. */
function* fills(audit: Audit, trap: Finding): Generator<Fill> {
  const { terrain } = audit.level.reach.rules.world;
  const { cellWidth, cellLength } = terrain.grid;
  const first = { cx: Math.round(trap.x / cellWidth), cz: Math.round(trap.z / cellLength) };
  const at = { x: first.cx * cellWidth, z: first.cz * cellLength };
  const queue = new FlatQueue<typeof first>();
  const seen = new Set([`${first.cx} ${first.cz}`]);
  let [level, offered, spread] = [-Infinity, -Infinity, 0];
  if (!Number.isNaN(cornerHeight(terrain, first.cx, first.cz))) queue.push(first, 0);

  for (let next = queue.pop(); next && seen.size < MOST_FILLED_CORNERS; next = queue.pop()) {
    const { cx, cz } = next;
    level = Math.max(level, cornerHeight(terrain, cx, cz));
    spread = Math.max(spread, Math.abs(cx * cellWidth - at.x), Math.abs(cz * cellLength - at.z));
    if (level > offered && isSafe(audit, cx, cz)) {
      offered = level;
      yield { kind: 'fill-pit', at, level, within: spread + Math.max(cellWidth, cellLength) };
    }

    for (const { dx, dz } of AROUND) {
      const [key, height] = [`${cx + dx} ${cz + dz}`, cornerHeight(terrain, cx + dx, cz + dz)];
      if (seen.has(key) || Number.isNaN(height)) continue;
      // Beyond a rim that it has met, it would run away over the open land.
      if (height < offered && isSafe(audit, cx + dx, cz + dz)) return;
      seen.add(key);
      queue.push({ cx: cx + dx, cz: cz + dz }, height);
    }
  }
}

/** Straight from the finding's middle to safe ground, well under the steepest slope, and the shortest first. */
function ramps(audit: Audit, finding: Finding): Ramp[] {
  const { world, walker } = audit.level.reach.rules;
  const { cellWidth, cellLength } = world.terrain.grid;
  const cell = Math.max(cellWidth, cellLength);
  const width = Math.max(NARROWEST_RAMP, 3 * cell, 4 * walker.radius);
  const gradient = Math.tan(toRadians(Math.min(walker.slope, 50) * 0.6));
  const foot = vector(finding.x, groundAt(world, finding.x, finding.z), finding.z);
  const ends: { end: Point; length: number }[] = [];

  for (let bearing = 0; bearing < BEARINGS; bearing++) {
    const angle = (2 * Math.PI * bearing) / BEARINGS;
    for (let length = 2 * cell; length <= Math.max(LONGEST_RAMP, 50 * cell); length += cell) {
      const cx = Math.round((foot.x + length * Math.sin(angle)) / cellWidth);
      const cz = Math.round((foot.z + length * Math.cos(angle)) / cellLength);
      const end = { x: cx * cellWidth, z: cz * cellLength };
      const rise = Math.abs(groundAt(world, end.x, end.z) - foot.y);
      if (!(rise <= gradient * length && isSafe(audit, cx, cz))) continue;
      ends.push({ end, length });
      break;
    }
  }
  return ends
    .sort((a, b) => a.length - b.length)
    .map(({ end }) => ({
      kind: 'path',
      form: 'ramp',
      options: { width, shoulders: width },
      points: [{ x: foot.x, z: foot.z }, end],
      grading: 1,
    }));
}

function withCure(world: World, operation: Fill | Ramp): World {
  const whole = { ...world, selection: null, stack: null };
  return settleScatters(
    operation.kind === 'path'
      ? PATH_OPERATION.apply(whole, operation, QUIETLY)
      : FILL_PIT.apply(whole, operation, QUIETLY),
  );
}

const trapsOf = ({ report }: Audit) => report.findings.filter(({ kind }) => kind === 'trap');

/** Whether most of an unreachable place is still so, as when a ramp leads only to a part of it. */
function staysUnreachable(place: Finding, { report }: Audit): boolean {
  return report.findings.some(
    ({ kind, area, x, z }) =>
      kind === 'unreachable' &&
      area > place.area / 2 &&
      overlaps(place.bounds, areaRound([{ x, z }])),
  );
}

/** Whether the finding has gone, and every trap that is left is one of the others. */
function isCured(before: Audit, finding: Finding, after: Audit): boolean {
  if (finding.kind === 'unreachable' && staysUnreachable(finding, after)) return false;

  const others = trapsOf(before).filter(
    ({ x, y, z }) => x !== finding.x || y !== finding.y || z !== finding.z,
  );
  const left = trapsOf(after);
  const isOld = (now: Finding) =>
    others.some(({ bounds }) => overlaps(grow(bounds, 1), areaRound([now])));
  return (
    left.length <= others.length &&
    left.every(isOld) &&
    after.report.unproven <= before.report.unproven
  );
}

/** A ramp is cut in the terrain, so it cannot lead onto a model or a floor layer. */
export const takesRamp = (world: World, { kind, x, y, z }: Finding) =>
  kind === 'trap' || (kind === 'unreachable' && Math.abs(y - groundAt(world, x, z)) < 1);

export function cureFor(
  audit: Audit,
  finding: Finding,
  kind: CureKind,
  progress: Progress = QUIETLY,
): Cure {
  const { world } = audit.level.reach.rules;
  const isTrap = finding.kind === 'trap';
  const name = kind === 'fill' ? 'Filled pit' : isTrap ? 'Ramp out' : 'Ramp in';
  let tries = 0;

  for (const operation of kind === 'fill' ? fills(audit, finding) : ramps(audit, finding)) {
    const share = partOf(progress, tries / TRIES, ++tries / TRIES);
    const after = auditWorld(
      withCure(world, operation),
      { ...audit.choices, earlier: audit },
      share,
    );
    if (isCured(audit, finding, after)) {
      return { name: freeName(world.stack?.layers ?? [], name), operation };
    }
    if (tries === TRIES) break;
  }
  const what = kind === 'fill' ? 'filling the ground' : 'a ramp in the ground';
  const aim = isTrap ? 'out of this trap without making another' : 'in without making a trap';
  throw new InputError(`${what} does not let the walker ${aim}`);
}
