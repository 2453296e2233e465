/** A row is text: `{ work, ours, against, ratio, goal, verdict }`. Times come in milliseconds. */

const figure = (value) => Number(value.toPrecision(3)).toLocaleString('en');
const verdictOf = (isMet) => (isMet ? 'met' : '**short**');

export function duration(ms) {
  if (ms >= 1000) return `${figure(ms / 1000)} s`;
  if (ms >= 1) return `${figure(ms)} ms`;
  return ms >= 0.001 ? `${figure(ms * 1000)} µs` : `${figure(ms * 1e6)} ns`;
}

function compared(work, ours, name, theirs) {
  return { work, ours: duration(ours), against: `${name}: ${duration(theirs)}` };
}

/** We should be at least `goal` times as fast. With no goal, the row only informs. */
export function faster(work, ours, [name, theirs], goal) {
  const ratio = theirs / ours;
  return {
    ...compared(work, ours, name, theirs),
    ratio: `${figure(ratio)}× as fast`,
    ...(goal && { goal: `≥ ${goal}×`, verdict: verdictOf(ratio >= goal) }),
  };
}

/** We should cost at most `goal` times as much. */
export function costs(work, ours, [name, theirs], goal) {
  const ratio = ours / theirs;
  return {
    ...compared(work, ours, name, theirs),
    ratio: `${figure(ratio)}× the cost`,
    ...(goal && { goal: `≤ ${goal}×`, verdict: verdictOf(ratio <= goal) }),
  };
}

/** Any other amount that has a limit. `unit` follows the number as it is given. */
export function atMost(work, amount, unit, limit, { ours, against } = {}) {
  return {
    work,
    ours,
    against,
    ratio: `${figure(amount)}${unit}`,
    goal: `≤ ${figure(limit)}`,
    verdict: verdictOf(amount <= limit),
  };
}

export const megabytes = (bytes) => `${figure(bytes / 1e6)} MB`;

const COLUMNS = {
  work: 'Work',
  ours: 'Terrainy',
  against: 'Against',
  ratio: 'Result',
  goal: 'Goal',
  verdict: '',
};

export function tableOf(rows) {
  const cells = [COLUMNS, ...rows].map((row) => Object.keys(COLUMNS).map((key) => row[key] ?? ''));
  const widths = cells[0].map((_, at) => Math.max(3, ...cells.map((row) => row[at].length)));
  const rule = widths.map((width) => '-'.repeat(width));

  return cells
    .toSpliced(1, 0, rule)
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`)
    .join('\n');
}
