import { readFileSync } from 'node:fs';

export const isCpuClock = process.env.BENCH_CLOCK === 'cpu';

/** This process and the children that it has waited for. Linux counts theirs in ticks of 10 ms. */
function cpuTime() {
  const { user, system } = process.cpuUsage();
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ');
  return (user + system) / 1000 + 10 * (Number(fields[13]) + Number(fields[14]));
}

const now = isCpuClock ? cpuTime : () => performance.now();

/** Milliseconds. */
export async function timeOf(work) {
  const start = now();
  await work();
  return now() - start;
}

/**
 * The median time of each task, in milliseconds. They take turns, so that whatever else the machine
 * does falls on all alike. The first `warmUp` rounds do not count.
 */
export async function race(tasks, { rounds = 21, warmUp = 5 } = {}) {
  const times = tasks.map(() => []);

  for (let round = -warmUp; round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      const time = await timeOf(task);
      if (round >= 0) times[index].push(time);
    }
  }
  return times.map((list) => list.sort((a, b) => a - b)[list.length >> 1]);
}

/** For work that takes seconds. */
export const FEW_ROUNDS = { rounds: 3, warmUp: 0 };
