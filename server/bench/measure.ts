/** Milliseconds of CPU time for the same work, done our way and the baseline's way. */
export interface Comparison {
  /** What one piece of work is, such as "drive". */
  each: string;
  ours: number;
  baseline: number;
  /** Anything else that a reader needs to judge the times. */
  details: Record<string, number>;
}

/** The result of a benchmark that has no baseline. */
export type Figures = Pick<Comparison, "details">;

/** Windows counts CPU time in ticks of 16 ms, so quick work is repeated until it has taken this many milliseconds. */
const LEAST_MEASURED = 50;

/** The CPU time of one run of `work`, in milliseconds. The clock takes microseconds to read, so it is read seldom. */
export function cpuTimeOf(work: () => void): number {
  const start = process.cpuUsage();
  for (let runs = 0; ; ) {
    for (const goal = 2 * runs + 1; runs < goal; runs++) work();
    const { user, system } = process.cpuUsage(start);
    const spent = (user + system) / 1000;
    if (spent >= LEAST_MEASURED) return spent / runs;
  }
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/** The least value that so many hundredths of the values do not pass. */
export function percentile(values: readonly number[], hundredths: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.ceil((sorted.length * hundredths) / 100) - 1] ?? Number.NaN;
}
