import { MixSum } from '#core/terrain/material-mix.ts';

/** From weights by slot, in any unit. */
export const packMix = (weights) =>
  Array.from(weights)
    .reduce((sum, weight, slot) => sum.addSlot(slot, weight), new MixSum())
    .take();
