/** How long the page is kept busy at a time. */
const SLICE_MS = 8;

/** Takes the steps a few at a time, between the page's other tasks. Gives the way to stop. */
export function inSlices(steps: Iterator<unknown>, whenDone: () => void): () => void {
  let timer = setTimeout(work);

  function work(): void {
    const end = performance.now() + SLICE_MS;
    do {
      if (steps.next().done) return whenDone();
    } while (performance.now() < end);
    timer = setTimeout(work);
  }
  return () => clearTimeout(timer);
}
