const LOCALE = "en";
const COMPACT = new Intl.NumberFormat(LOCALE, { notation: "compact", maximumFractionDigits: 1 });
const CENTS = new Intl.NumberFormat(LOCALE, { style: "currency", currency: "USD" });
const SMALL_CHANGE = new Intl.NumberFormat(LOCALE, { style: "currency", currency: "USD", maximumSignificantDigits: 2 });
const DAY = new Intl.DateTimeFormat(LOCALE, { month: "short", day: "numeric" });
const AGES = [
  [86_400_000, "d"],
  [3_600_000, "h"],
  [60_000, "m"],
] as const;

export const compact = (amount: number): string => COMPACT.format(amount);
export const shortDate = (date: Date | number): string => DAY.format(date);

/** A fraction of a cent does not round to nothing. */
export function dollars(amount: number): string {
  return (amount > 0 && amount < 0.01 ? SMALL_CHANGE : CENTS).format(amount);
}

export function counted(amount: number, noun: string): string {
  return `${amount.toLocaleString(LOCALE)} ${amount === 1 ? noun : `${noun}s`}`;
}

/** "0.4s", "42s", "3m 5s". */
export function elapsed(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 10) return `${(ms / 1000).toFixed(1)}s`;
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}

export function age(at: number, now: number): string {
  const unit = AGES.find(([ms]) => now - at >= ms);
  return unit ? `${Math.floor((now - at) / unit[0])}${unit[1]}` : "now";
}

export function folderName(path: string): string {
  return path.split("/").findLast(Boolean) ?? path;
}

/** "no_tool_call" as "No tool call". */
export function inWords(identifier: string): string {
  return identifier.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
}
