import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import type { ToolDefinition } from "@earendil-works/pi-coding-agent";
import { importPiPaths } from "../installed-pi.ts";

interface Query {
  pattern: string;
  path?: string;
  glob?: string;
  ignoreCase?: boolean;
}

const MOST_LINES = 200;
const MOST_COLUMNS = 300;
const STRING = { type: "string" };
const EVERYWHERE = ["--no-config", "--hidden", "--no-require-git", "--no-messages", "--sort=path"];

/** Pi's own `find` and `grep` download programs on first use, and take more of the prompt than these. */
export const SEARCH_TOOLS = [
  searchTool("find", "Find files by glob, such as *.ts. Skips ignored files.", {}, ({ pattern }) => [
    "--files",
    ...only(pattern),
  ]),
  searchTool(
    "grep",
    "Search file contents by regex. Skips ignored files.",
    { glob: STRING, ignoreCase: { type: "boolean" } },
    (query) => [
      "--line-number",
      "--with-filename",
      "--null",
      `--max-columns=${MOST_COLUMNS}`,
      "--max-columns-preview",
      query.ignoreCase ? "--ignore-case" : "--case-sensitive",
      ...(query.glob ? only(query.glob) : []),
      `--regexp=${query.pattern}`,
    ],
  ),
];

/** To ripgrep a glob such as "*" brings ignored files back, and a type of file does not. But a type sees only names. */
function only(glob: string): string[] {
  const pattern = glob.replace(/^(\.\/|\*\*\/(?=[^/]*$))/, "") || "*";
  return /^!|[/:]/.test(pattern) ? [`--glob=${pattern}`] : [`--type-add=wanted:${pattern}`, "--type=wanted"];
}

function searchTool(
  name: string,
  description: string,
  more: object,
  flags: (query: Query) => string[],
): ToolDefinition {
  return {
    name,
    label: name,
    description,
    parameters: { type: "object", required: ["pattern"], properties: { pattern: STRING, path: STRING, ...more } },
    async execute(_callId, input, signal, _onUpdate, { cwd }) {
      const query = input as Query;
      const path = (await importPiPaths()).resolveReadPath(query.path || ".", cwd);
      const isFolder = statSync(path).isDirectory();
      const [folder, target] = isFolder ? [path, "."] : [dirname(path), `./${basename(path)}`];
      const lines = await ripgrep([...EVERYWHERE, ...flags(query), "--glob=!.git", "--", target], folder, signal);
      // A small model passes a path on as it stands, so each is given from the working folder.
      const prefix = folder === cwd ? "" : `${relative(cwd, folder)}/`;
      const found = lines.map((line) => line.replace(/^\.\//, () => prefix).replace(/\0(\d+):/, ":$1: ")).join("\n");
      return { content: [{ type: "text", text: found || "No matches found" }], details: undefined };
    },
  };
}

async function ripgrep(args: string[], cwd: string, signal: AbortSignal | undefined): Promise<string[]> {
  const { rgPath } = await import("@vscode/ripgrep");
  const child = spawn(rgPath, args, { cwd, signal, stdio: ["ignore", "pipe", "pipe"] });
  const lines: string[] = [];
  createInterface(child.stdout).on("line", (line) => {
    // What follows a lone carriage return arrives as a line of its own, which names no file.
    if (lines.length > MOST_LINES || !line.startsWith("./")) return;
    if (lines.push(line) > MOST_LINES) child.kill();
  });
  const [complaint] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (lines.length > MOST_LINES) lines[MOST_LINES] = `[More than ${MOST_LINES} lines. Narrow the pattern or the path.]`;
  if (lines.length === 0 && complaint) throw new Error(complaint.trim());
  return lines;
}
