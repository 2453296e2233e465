/** Makes a queue. Each piece of work starts when the one before it has ended, well or badly. */
export function takingTurns(): (work: () => Promise<void>) => Promise<void> {
  let last = Promise.resolve();

  return (work) => {
    const outcome = last.then(work);
    last = outcome.catch(() => undefined);
    return outcome;
  };
}
