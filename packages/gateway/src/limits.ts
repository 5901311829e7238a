const MEGABYTE = 1024 * 1024;

export const MAX_REQUEST_BYTES = 64 * MEGABYTE;
/** Of one reply's text, reasoning and calls together, and of one event of its stream. */
export const MAX_REPLY_LENGTH = 32 * MEGABYTE;
/** From here on, time-outs and drops lead to a compaction. Pi cannot compact fewer than about 20,000. */
export const LARGE_CONTEXT_TOKENS = 32_000;
/** A server that asks for a longer wait is not retried. */
export const MAX_RETRY_AFTER_MS = 10 * 60_000;
export const MAX_FRUITLESS_COMPACTIONS = 3;

export function megabytes(size: number): string {
  return `${size / MEGABYTE} MB`;
}
