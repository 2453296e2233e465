/**
 * A corner's materials are one 32-bit word: the slots of the three heaviest in bits 0–4, 5–9 and
 * 10–14, and the second's and third's weights in bits 15–22 and 23–30. The first has what is left
 * of 255. So 0 is slot 0 alone, which is what ground has before anything is laid.
 */
export const MATERIAL_SLOTS = 32;
export const MIX_PARTS = 3;

/** What a mix's weights sum to. */
export const WHOLE_MIX = 255;

/** `part` is 0 for the heaviest, up to 2. A part with no weight has slot 0. */
export const slotOfPart = (mix: number, part: number): number => (mix >>> (5 * part)) & 31;

export function weightOfPart(mix: number, part: number): number {
  if (part > 0) return (mix >>> (7 + 8 * part)) & 255;
  return WHOLE_MIX - ((mix >>> 15) & 255) - ((mix >>> 23) & 255);
}

/** The mix of one material alone. */
export const pureMix = (slot: number): number => slot;

/** 0..255. */
export function weightOfSlot(mix: number, slot: number): number {
  let weight = 0;
  for (let part = 0; part < MIX_PARTS; part++) {
    if (slotOfPart(mix, part) === slot) weight += weightOfPart(mix, part);
  }
  return weight;
}

/** Adds `share` times each of the mix's weights to `weights`, which are by slot. */
export function addMix(weights: Float64Array, mix: number, share: number): void {
  for (let part = 0; part < MIX_PARTS; part++) {
    weights[slotOfPart(mix, part)] += share * weightOfPart(mix, part);
  }
}

/** Sums mixes. It visits only the slots that it was given, as it runs for every corner of a rule. */
export class MixSum {
  private readonly weights = new Float64Array(MATERIAL_SLOTS);
  /** A bit for each slot in use. */
  private slots = 0;

  addSlot(slot: number, weight: number): this {
    this.weights[slot] += weight;
    this.slots |= 1 << slot;
    return this;
  }

  add(mix: number, share: number): this {
    for (let part = 0; part < MIX_PARTS; part++) {
      const weight = weightOfPart(mix, part);
      if (weight > 0) this.addSlot(slotOfPart(mix, part), share * weight);
    }
    return this;
  }

  /** The three heaviest, scaled to be whole. Of equals the lower slot leads. It empties the sum. */
  take(): number {
    let [a, b, c, first, second, third] = [0, 0, 0, 0, 0, 0];

    while (this.slots !== 0) {
      const slot = 31 - Math.clz32(this.slots & -this.slots);
      const weight = this.weights[slot];
      this.weights[slot] = 0;
      this.slots &= this.slots - 1;

      if (weight > first) {
        third = second;
        c = b;
        second = first;
        b = a;
        first = weight;
        a = slot;
      } else if (weight > second) {
        third = second;
        c = b;
        second = weight;
        b = slot;
      } else if (weight > third) {
        third = weight;
        c = slot;
      }
    }
    if (second === 0) return a;

    // Rounding must not make a later part the heavier.
    const scale = WHOLE_MIX / (first + second + third);
    const last = Math.round(third * scale);
    const middle = Math.min(Math.round(second * scale), (WHOLE_MIX - last) >> 1);
    return a | (middle && (b << 5) | (middle << 15)) | (last && (c << 10) | (last << 23));
  }
}

const sum = new MixSum();

/** `share` runs from 0, the old, to 1, the new. */
export function blendMix(old: number, now: number, share: number): number {
  if (share <= 0 || old === now) return old;
  if (share >= 1) return now;
  return sum
    .add(old, 1 - share)
    .add(now, share)
    .take();
}

/**
 * Paint turned `over` into `made`, and now lies on `ground`. The share of `over` that it let through
 * becomes `ground`, so a soft edge follows what lies beneath and solid paint stays solid.
 */
export function rideMix(ground: number, over: number, made: number): number {
  if (made === over) return ground;
  if (ground === over) return made;

  let [covered, left] = [0, 0];
  for (let part = 0; part < MIX_PARTS; part++) {
    const before = weightOfPart(over, part);
    const after = weightOfSlot(made, slotOfPart(over, part));
    if (after >= before) continue;
    covered += before;
    left += after;
  }

  const through = covered > 0 ? left / covered : 1;
  return sum.add(made, 1).add(ground, through).add(over, -through).take();
}

/** The mix with each slot changed as `slots` says. */
export function remapMix(mix: number, slots: ArrayLike<number>): number {
  for (let part = 0; part < MIX_PARTS; part++) {
    sum.addSlot(slots[slotOfPart(mix, part)], weightOfPart(mix, part));
  }
  return sum.take();
}

/** At a point that has these shares of some corners. */
export function mixBetween(mixes: readonly number[], shares: readonly number[]): number {
  mixes.forEach((mix, corner) => sum.add(mix, shares[corner]));
  return sum.take();
}
