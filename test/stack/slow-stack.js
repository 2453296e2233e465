/** The slow twin: a whole stack from nothing, a corner at a time, with no cache and no footprint. */
import { PLAIN_OPERATIONS } from '#core/catalog/operations.ts';
import { InputError } from '#core/base/errors.ts';
import { cellsWithin, contains, cornersOf } from '#core/base/space/rect.ts';
import { applyGroundLimits } from '#core/features/limits/apply-limits.ts';
import { readBlock } from '#core/terrain/block.ts';
import { haveSameCells, settableCorners } from '#core/terrain/grid.ts';
import { blendMix, rideMix } from '#core/terrain/material-mix.ts';
import { pageRect } from '#core/terrain/page.ts';
import { TerrainEdit } from '#core/terrain/terrain-edit.ts';
import { blendColour, blendHeight, CHANNEL_RULES } from '#core/terrain/channel-rules.ts';
import { roundHalfAway } from '#core/base/space/units.ts';
import { packWater, unpackWater } from '#core/terrain/water-level.ts';
import { pinsCorner, protectingPads } from '#core/world/protected-ground.ts';
import { readWeights } from '#core/world/selection-weights.ts';
import { makeWorld } from '#core/world/world.ts';

/** What a live layer makes of `input`, and whether it failed. */
function applied(input, { operation, within, frame, settings }, layersBeneath, materials) {
  const { apply, live } = PLAIN_OPERATIONS[operation.kind];
  const world = {
    ...makeWorld({ ...input, unrounded: true }, settings),
    materials,
    selection: within && { ...within },
    scope: { frame },
  };
  const beneath = layersBeneath
    .filter((layer) => layer.live && !layer.hidden && live.heeds?.(operation, layer.live.operation))
    .map((layer) => layer.live.operation);

  for (const attempt of [operation, live.lenient?.(operation)].filter(Boolean)) {
    try {
      const { terrain } = apply(world, attempt, () => {}, beneath);
      return { made: terrain, fails: attempt !== operation };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return { made: input, fails: true };
}

function weightsOver(rect, { mask: { painted, rule, outside, either }, strength }, input) {
  const weights = painted
    ? readWeights(painted, rect).values
    : new Float32Array(129 * 129).fill(255);
  if (outside || either) {
    const within = weights.map(() => 1);
    applyGroundLimits({ terrain: input }, rule, rect, within);
    within.forEach((inside, at) => {
      const share = outside ? 1 - inside : inside;
      weights[at] = either ? 255 - (255 - weights[at]) * (1 - share) : weights[at] * share;
    });
  } else if (rule) applyGroundLimits({ terrain: input }, rule, rect, weights);
  return weights.map((weight) => weight * strength);
}

const MIXES = {
  heights(ground, over, made, [weight]) {
    if (Object.is(made, over)) return ground;
    const whole = ground === over || Number.isNaN(over) ? made : made + (ground - over);
    return blendHeight(ground, Math.fround(whole), weight);
  },
  cells: (ground, over, made, weights) =>
    made !== over && Math.min(...weights) >= 128 ? made : ground,
  colours: (ground, over, made, [weight]) =>
    made === over ? ground : blendColour(ground, made, weight),
  materials: (ground, over, made, [weight]) =>
    blendMix(ground, rideMix(ground, over, made), weight / 255),
  water: (ground, _over, made, [weight]) => (weight >= 128 ? made : ground),
  wash: (ground, _over, made, [weight]) => CHANNEL_RULES.wash.blend(ground, made, weight),
};

/** On a page where the layer laid no water, what was dry stays dry. */
function sinkShores(edit, rect) {
  const [[was, now], [old, water]] = ['heights', 'water'].map((channel) =>
    [edit.base, edit].map((source) => readBlock(source, channel, rect).values),
  );
  if (water.some((stored, at) => stored !== old[at])) return;

  const shown = (height) => (edit.grid.bounds ? height : roundHalfAway(height));
  const values = water.map((stored, at) =>
    unpackWater(stored) <= shown(was[at]) && unpackWater(stored) > shown(now[at])
      ? packWater(shown(now[at]))
      : stored,
  );
  edit.write('water', { rect, values });
}

function laidOn(input, layer, { over, made }) {
  const edit = new TerrainEdit({ ...input, unrounded: true });
  const cells = cellsWithin(settableCorners(input.grid));

  for (const { px, pz } of made.pages.changesFrom(over.pages)) {
    const rect = pageRect(px, pz);
    const weights = weightsOver(cornersOf(rect), layer, input);

    for (const [channel, mix] of Object.entries(MIXES)) {
      const [ground, from, to] = [input, over, made].map(
        (terrain) => readBlock(terrain, channel, rect).values,
      );
      const values = ground.map((value, index) => {
        if (Object.is(from[index], to[index])) return value;
        if (
          channel === 'cells' &&
          !contains(cells, rect.x0 + (index & 127), rect.z0 + (index >> 7))
        ) {
          return value;
        }
        const at = index + (index >> 7);
        const ofCell = [weights[at], weights[at + 1], weights[at + 129], weights[at + 130]];
        return mix(value, from[index], to[index], ofCell);
      });
      edit.write(channel, { rect, values });
    }
    sinkShores(edit, rect);
  }
  return edit.commit();
}

/** What was made, with the ground's own heights wherever a pad protects them. */
function held(pads, ground, made) {
  if (pads.length === 0) return made;
  const edit = new TerrainEdit({ ...made, unrounded: true });

  for (const { px, pz } of made.pages.changesFrom(ground.pages)) {
    const rect = pageRect(px, pz);
    const [was, now] = [ground, made].map((land) => readBlock(land, 'heights', rect).values);
    const isPinned = (at) =>
      pads.some((pad) => pinsCorner(ground.grid, pad, rect.x0 + (at & 127), rect.z0 + (at >> 7)));
    edit.write('heights', {
      rect,
      values: now.map((height, at) => (isPinned(at) ? was[at] : height)),
    });
  }
  return edit.commit();
}

function isOnOtherCells({ live, effect, mask }, { grid }) {
  const sculpted = effect.made.pages.list().length > 0 && effect.made;
  const held = [live ? live.within?.weights : sculpted, mask.painted?.weights];
  return held.some((terrain) => terrain && !haveSameCells(terrain.grid, grid));
}

/** The composite, and the names of the layers that fail. */
export function slowComposite({ base, layers }, materials = []) {
  const failing = [];
  let ground = base;

  layers.forEach((layer, place) => {
    if (layer.hidden) return;
    if (isOnOtherCells(layer, ground)) return void failing.push(layer.name);
    const beneath = layers.slice(0, place);
    const lay = (effect) => held(protectingPads(beneath), ground, laidOn(ground, layer, effect));
    if (!layer.live) return void (ground = lay(layer.effect));

    const { made, fails } = applied(ground, layer.live, beneath, materials);
    if (fails) failing.push(layer.name);
    ground = made.grid === ground.grid ? lay({ over: ground, made }) : made;
  });

  // An edit of an open terrain rounds what it writes.
  const edit = new TerrainEdit({ grid: ground.grid, pages: ground.pages });
  for (const { px, pz } of ground.pages.list()) {
    edit.write('heights', edit.read('heights', pageRect(px, pz)));
  }
  return { terrain: edit.commit(), failing };
}
