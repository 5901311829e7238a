import type { Pi } from "../installed-pi.ts";

/**
 * Pi lets a tool return 50 KB, which alone overflows a small window, and which no compaction can then cut. With a byte
 * for each token of the window, an output takes about a quarter of it. Gives nothing if the output fits.
 */
export function fitOutput(
  pi: Pi,
  tool: string,
  input: { offset?: unknown },
  output: string,
  window: number,
): string | undefined {
  if (window >= pi.DEFAULT_MAX_BYTES || window <= 0 || Buffer.byteLength(output) <= window) return undefined;
  const limits = { maxBytes: window, maxLines: Infinity };
  if (tool === "bash")
    return `[The start is left out, to fit the context.]\n${pi.truncateTail(output, limits).content}`;
  const { content, outputLines } = pi.truncateHead(output, limits);
  const next = Math.max(1, Number(input.offset) || 1) + Math.max(1, outputLines);
  const hint = tool === "read" ? ` Use offset=${next} to continue.` : "";
  return `${content || output.slice(0, window / 2).toWellFormed()}\n\n[The rest is left out, to fit the context.${hint}]`;
}
