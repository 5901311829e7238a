import { statSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";

const COMMANDS =
  /^(acp|agent|attach|auth|completion|console|db|debug|export|generate|github|import|mcp|models|plug|plugin|pr|providers|run|serve|session|stats|uninstall|upgrade|web)$/;
const TAKES_VALUE = { type: "string" } as const;
const OPTIONS = {
  model: { ...TAKES_VALUE, short: "m" },
  session: { ...TAKES_VALUE, short: "s" },
  ...Object.fromEntries(
    ["prompt", "agent", "port", "hostname", "log-level", "mdns-domain", "cors", "replay-limit"].map((name) => [
      name,
      TAKES_VALUE,
    ]),
  ),
};

/** `opencode FOLDER` works in that folder, so its trust and its settings count, and its sessions are listed there. */
export function takeFolder(args: string[], cwd: string): { cwd: string; args: string[] } {
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const first = tokens.find((token) => token.kind === "positional");
  if (!first || COMMANDS.test(first.value)) return { cwd, args };
  const folder = resolve(cwd, first.value);
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? { cwd: folder, args: args.toSpliced(first.index, 1) } : { cwd, args };
}
