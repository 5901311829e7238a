export function middleOf(values: number[]) {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? NaN;
}

export async function timed(run: () => unknown) {
  const start = performance.now();
  await run();
  return performance.now() - start;
}

/** The median time of `runs` runs, in milliseconds. `prepare` comes before each, and is not timed. */
export async function median(runs: number, run: () => unknown, prepare?: () => unknown) {
  const times: number[] = [];
  while (times.length < runs) {
    await prepare?.();
    times.push(await timed(run));
  }
  return middleOf(times);
}

/** Prints a figure. One that misses its target says so, and fails the benchmark. */
export function figure(name: string, value: string, missed?: string | false) {
  console.log(`${name.padEnd(52)}${value}${missed ? `   MISSED: ${missed}` : ""}`);
  if (missed) process.exitCode = 1;
}
