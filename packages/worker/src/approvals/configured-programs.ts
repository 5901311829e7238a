import { readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { AGENT_FILES } from "@aos/drivers/agents";
import { type Environment, foldersToRoot, parseJsonc } from "@aos/protocol";
import { isInside, realTarget } from "@aos/workspace";

const MAX_SCRIPT_BYTES = 256 * 1024;
const MAX_PROGRAMS = 200;
const NAMES_A_PROGRAM = new Set(["command", "args", "plugin", "extensions"]);
const PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun)$/;

/** What OpenCode's built-in formatters and language servers load as code. */
const TOOL_CODE =
  /(^|\/)((node_modules|\.venv)\/|(prettier|eslint|oxfmt|oxlint)\.config\.\w+$|\.(prettierrc|eslintrc)[\w.]*$|\.(formatter\.exs|rubocop\.yml)$)/i;

/**
 * In a trusted project an agent starts formatters, language servers, MCP servers and plugins by itself, so to edit one
 * is to run code. Gives a test for the files that the configs name, and those that these name in turn.
 */
export function configuredPrograms(project: string, env: Environment): (path: string) => boolean {
  const folders = foldersToRoot(project);
  const ownFiles = new Set(AGENT_FILES.flatMap((files) => files.projectConfigs));
  const configs = [
    ...folders.flatMap((folder) => [...ownFiles].map((name) => join(folder, name))),
    ...AGENT_FILES.flatMap((files) => files.userConfigs(env)),
  ].map((file) => ({ file, value: jsonIn(file) }));
  const programs = new Set<string>();

  function follow(text: string, from: string): void {
    const words = new Set(text.match(/[\p{L}\p{N}_./@+-]+/gu));
    if (words.values().some((word) => PACKAGE_MANAGER.test(word))) followScripts(words);
    for (const word of words) {
      // As in "$(dirname "$0")/lib.sh", a path may go on from a folder that only the script knows.
      const paths = [from, ...folders].flatMap((folder) => [resolve(folder, word), join(folder, word)]);
      for (const path of new Set(paths)) if (add(path)) follow(textIn(path), dirname(path));
    }
  }

  function followScripts(words: Set<string>): void {
    const file = join(project, "package.json");
    if (!add(file)) return;
    const scripts = Object.entries(Object(jsonIn(file).scripts) as object);
    for (const [name, script] of scripts) if (words.has(name)) follow(String(script), project);
  }

  /** Tells whether the path is a file of the project that was not known yet. */
  function add(path: string): boolean {
    if (!isInside(project, path) || programs.size >= MAX_PROGRAMS || sizeOf(path) === undefined) return false;
    const target = realTarget(path);
    const isNew = !programs.has(target);
    programs.add(target);
    return isNew;
  }

  for (const { file, value } of configs) follow(commandsIn(value).join(" "), dirname(file));
  const startsTools = configs.some(({ value }) => value.formatter || value.lsp);
  return (path) => programs.has(path) || (startsTools && TOOL_CODE.test(path));
}

function commandsIn(value: unknown, isCommand = false): string[] {
  if (typeof value === "string") return isCommand ? [value] : [];
  if (typeof value !== "object" || !value) return [];
  return Object.entries(value).flatMap(([name, inner]) => commandsIn(inner, isCommand || NAMES_A_PROGRAM.has(name)));
}

/** Gives undefined for anything but a file. */
function sizeOf(path: string): number | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? stats.size : undefined;
  } catch {
    return undefined;
  }
}

function textIn(path: string): string {
  try {
    return (sizeOf(path) ?? Infinity) <= MAX_SCRIPT_BYTES ? readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
}

function jsonIn(file: string): Record<string, unknown> {
  try {
    return Object(parseJsonc(Buffer.from(textIn(file)), file)) as Record<string, unknown>;
  } catch {
    return {};
  }
}
