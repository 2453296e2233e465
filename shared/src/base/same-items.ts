/** Whether two lists hold the very same items, in the same order. */
export const areSame = <T>(a: readonly T[], b: readonly T[]) =>
  a.length === b.length && a.every((item, at) => item === b[at]);
