/** The agents' own limit on a tool's output, which alone would overflow a small window. */
const USUAL_MAX_BYTES = 51_200;
/** Matches only if another line follows. */
const PARTIAL_FIRST_LINE = /^.*\n(?=[^])/;
const NUMBERED_LINE = /^\s*(\d+)(?:: |\t)/;

/**
 * Cuts a tool's output to one byte for each token of a small window, which is about a quarter of it, and says how to
 * get the rest. `firstLine` is for a read tool that does not number its lines.
 */
export function fitOutput(tool: string, output: string, contextWindow: number, firstLine?: number): string {
  if (contextWindow <= 0 || contextWindow >= USUAL_MAX_BYTES) return output;
  const bytes = Buffer.from(output);
  if (bytes.length <= contextWindow) return output;
  // A command's result and its errors come last.
  if (tool === "bash") {
    const tail = bytes.toString("utf8", bytes.length - contextWindow).replace(PARTIAL_FIRST_LINE, "");
    return `(Only the end of the output fits. Narrow the command to see more.)\n${tail}`;
  }
  const head = bytes.toString("utf8", 0, contextWindow);
  const wholeLines = head.split("\n").slice(0, -1);
  const next = tool === "read" ? lineAfter(wholeLines, firstLine) : undefined;
  if (next === undefined) return `${head}\n(The rest does not fit. Ask for less at a time.)`;
  return `${wholeLines.join("\n")}\n\n(The rest does not fit. Use offset=${next} to continue.)`;
}

function lineAfter(lines: string[], firstLine: number | undefined): number | undefined {
  if (lines.length === 0) return undefined;
  if (firstLine !== undefined) return firstLine + lines.length;
  const last = NUMBERED_LINE.exec(lines.at(-1) ?? "")?.[1];
  return last === undefined ? undefined : Number(last) + 1;
}
