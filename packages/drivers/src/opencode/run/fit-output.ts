/** OpenCode's own limit, which alone would overflow a small window. */
const USUAL_MAX_CHARACTERS = 51_200;

/** Cuts a tool's output to one character for each token of a small window, and says how to get the rest. */
export function fitOutput(tool: string, output: string, contextWindow: number): string {
  const fits = !contextWindow || contextWindow >= USUAL_MAX_CHARACTERS || output.length <= contextWindow;
  if (fits) return output;
  // A command's result and its errors come last.
  if (tool === "bash") {
    const tail = output.slice(-contextWindow).replace(/^.*\n(?=[^])/, "");
    return `(Only the end of the output fits. Narrow the command to see more.)\n${tail.toWellFormed()}`;
  }
  const head = output.slice(0, contextWindow).toWellFormed();
  const lines = head.split("\n");
  const lastWhole = /^(\d+): /.exec(lines.at(-2) ?? "")?.[1];
  if (tool !== "read" || !lastWhole) return `${head}\n(The rest does not fit. Ask for less at a time.)`;
  return `${lines.slice(0, -1).join("\n")}\n\n(The rest does not fit. Use offset=${Number(lastWhole) + 1} to continue.)`;
}
