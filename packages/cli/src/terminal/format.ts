/** 864, 12.3k, 1.2M. */
export function compact(amount: number): string {
  if (amount < 1000) return String(amount);
  const inUnitsOf = (unit: number): number => Number((amount / unit).toFixed(1));
  if (amount < 999_950) return `${inUnitsOf(1e3)}k`;
  return amount < 999_950_000 ? `${inUnitsOf(1e6)}M` : `${inUnitsOf(1e9)}G`;
}

/** 0.4 s, 42 s, 3 min, 5 h, 2 days. */
export function duration(ms: number): string {
  const seconds = Math.max(0, ms) / 1000;
  if (seconds < 9.95) return `${seconds.toFixed(1)} s`;
  if (seconds < 120) return `${Math.round(seconds)} s`;
  if (seconds < 7200) return `${Math.round(seconds / 60)} min`;
  return seconds < 172_800 ? `${Math.round(seconds / 3600)} h` : `${Math.round(seconds / 86_400)} days`;
}

/** Joins the parts that are there with " · ". */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
