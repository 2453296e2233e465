import * as option from '../../base/options/declare.ts';
import { MAX_CELL_SIZE } from '../../base/space/limits.ts';
import { TEXTURE_OPTION } from '../paint/ink.ts';

const RAMP_OPTIONS = {
  width: option.length('Width', 'The width of the level bed', {
    min: 1,
    max: MAX_CELL_SIZE,
    default: 2000,
  }),
  shoulders: option.length(
    'Shoulders',
    'The width on each side over which the bed blends into the ground',
    { max: MAX_CELL_SIZE, default: 4000 },
  ),
  texture: { ...TEXTURE_OPTION, help: 'A texture to paint the bed with' },
};

const ROAD_OPTIONS = {
  ...RAMP_OPTIONS,
  gradient: option.share('Gradient', 'The greatest rise over run along the road', {
    max: 10,
    default: 0.12,
  }),
  freeEnd: option.flag(
    'Free end',
    'Let it end above or below the ground, where the gradient cannot reach that',
  ),
  junctions: option.flag(
    'Junctions',
    'Meet the roads that are already there on their own level, and leave their beds clear',
  ),
  crossing: option.choice(
    'Over water',
    'How it crosses a river or a lake. Filling makes a causeway, which dams the water',
    { choices: ['fill', 'bridge', 'ford'], default: 'fill' },
  ),
};

const RIVER_OPTIONS = {
  ...RAMP_OPTIONS,
  shoulders: { ...RAMP_OPTIONS.shoulders, label: 'Banks', default: 5000 },
  depth: option.height('Depth', 'How far the bed lies below the ground, at the least', {
    min: 0,
    default: 600,
  }),
  water: option.height(
    'Water',
    'How deep its water is, where the banks hold that much. At 0 the channel is dry',
    { min: 0, default: 200 },
  ),
  fall: option.share('Fall', 'The least drop over run', { max: 10, default: 0.002 }),
};

const PAD_OPTIONS = {
  level: option.height(
    'Level',
    'Its height. Left out, it is the one at which cut and fill balance',
  ),
  slope: option.slope('Bank slope', 'How steep the banks are. At 0 they take their whole width', {
    max: 89,
    default: 30,
  }),
  shoulders: option.length(
    'Banks',
    'The most width that a bank may take. It is steeper where it needs more',
    { max: MAX_CELL_SIZE, default: 10_000 },
  ),
  texture: { ...TEXTURE_OPTION, help: 'A texture to paint it with' },
};

/** What one point of a ramp, road or river may have of its own. */
export const POINT_OPTIONS = {
  width: option.length('Point width', "The bed's width at this point", {
    min: 1,
    max: MAX_CELL_SIZE,
  }),
  height: option.height('Point height', "The bed's height at this point"),
};

export const PATH_KINDS = {
  ramp: { label: 'Ramp', help: 'An even slope from each point to the next', options: RAMP_OPTIONS },
  road: {
    label: 'Road',
    help: 'A curving road that follows the ground, but never more steeply than its gradient',
    options: ROAD_OPTIONS,
  },
  river: {
    label: 'River',
    help: 'A curving channel that only runs downhill, from its higher end',
    options: RIVER_OPTIONS,
  },
  pad: {
    label: 'Pad',
    help: 'Level ground inside an outline, with banks round it',
    options: PAD_OPTIONS,
  },
};

export type PathKind = keyof typeof PATH_KINDS;

export const PATH_KIND_IDS = Object.keys(PATH_KINDS) as PathKind[];
