import { fenced } from "@aos/protocol";

const LANGUAGES = new Map(
  Object.entries({
    mjs: "js",
    cjs: "js",
    py: "python",
    md: "markdown",
    yml: "yaml",
    txt: "text",
  }),
);

export function languageOf(name: string): string {
  const extension = /\w\.(\w+)$/.exec(name)?.[1] ?? /(?:Make|Docker)file$/.exec(name)?.[0].toLowerCase() ?? "text";
  return LANGUAGES.get(extension) ?? extension;
}

export function codeBlock(name: string, text: string): string {
  return fenced(text, languageOf(name));
}

/** The contents of a reply's code blocks. A model often ends its reply without closing the last, or closes it in mid-line. */
export function codeBlocksIn(reply: string): string[] {
  const blocks: string[] = [];
  let open: { fence: string; lines: string[] } | undefined;
  for (const line of reply.split(/\r?\n/)) {
    const fence = /^`{3,}/.exec(line)?.[0];
    if (open && fence && line.trimEnd() === fence && fence.length >= open.fence.length) {
      blocks.push(open.lines.map((each) => `${each}\n`).join(""));
      open = undefined;
    } else if (open) open.lines.push(line);
    else if (fence) open = { fence, lines: [] };
  }
  const rest = open?.lines.join("\n").trimEnd();
  // A fence with nothing after it closes a block that the model forgot to open.
  if (!open || !rest) return blocks;
  return [...blocks, `${rest.endsWith(open.fence) ? rest.slice(0, -open.fence.length).trimEnd() : rest}\n`];
}
