import { realpathSync } from "node:fs";
import { basename, dirname, join, matchesGlob, resolve, sep } from "node:path";
import { forEachChild, parse, type SyntaxNode, type Word, type WordPart } from "unbash";

interface DeletionContext {
  cwd: string;
  home: string;
  /** The folders to look out for, with their symlinks resolved. */
  protectedFolders: string[];
}

const MAX_SHELL_DEPTH = 3;
const LAUNCHER = /^(sudo|doas|env|command|exec|nohup|nice|time|timeout|npx|busybox|-.*|\w+=.*|[\d.]+[smh]?)$/;
const NARROWS_FIND =
  /^-(i?name|i?path|i?wholename|i?regex|[acm](time|min)|newer\w*|size|empty|perm|user|x?type(?! [fd]))/;

/**
 * The one of `protectedFolders` that a command plainly deletes or empties. It catches a model's blunder, and is no defence
 * against a command that hides what it does.
 */
export function deletedFolder(
  source: string,
  { cwd, home, protectedFolders }: DeletionContext,
  depth = 0,
): string | undefined {
  const variables = new Map([["HOME", home]]);
  let found: string | undefined;

  function expand({ parts, text, value }: Word): string {
    const whole = parts ? parts.map(expandPart).join("") : value;
    return /^~(\/|$)/.test(text) ? home + whole.slice(1) : whole;
  }

  function expandPart(part: WordPart): string {
    if (part.type === "DoubleQuoted") return part.parts.map(expandPart).join("");
    if ("value" in part) return part.value;
    if (/^(\$PWD|\$\{PWD\}|\$\(pwd\)|`pwd`|\$\(git rev-parse --show-toplevel\))$/.test(part.text)) return cwd;
    return variables.get(/^\$\{?(\w+)(:?\?[^}]*)?\}?$/.exec(part.text)?.[1] ?? "") ?? part.text;
  }

  function run(words: string[]): string | undefined {
    const start = words.findIndex((word) => !LAUNCHER.test(word));
    const [path = "", ...args] = words.slice(Math.max(0, start));
    const program = basename(path);
    if (program === "cd") cwd = resolve(cwd, args.at(-1) ?? home);
    if (/^((ba|z|da)?sh|eval)$/.test(program) && depth < MAX_SHELL_DEPTH) {
      const script = args.filter((word) => !word.startsWith("-")).join(" ");
      return deletedFolder(script, { cwd, home, protectedFolders }, depth + 1);
    }
    const targets = deletedBy(program, args).map((target) => locate(cwd, target));
    return protectedFolders.find((folder) => targets.some((target) => covers(target, folder)));
  }

  function visit(node: SyntaxNode): void {
    if (node.type === "Assignment" && node.value.type === "Word") variables.set(node.name, expand(node.value));
    const before = cwd;
    forEachChild(node, visit);
    if (node.type === "Subshell" || node.type === "CommandExpansion") cwd = before;
    if (node.type !== "Command" || !node.name) return;
    found ??= run([node.name, ...node.args].map((word) => (word.type === "Word" ? expand(word) : word.text)));
  }

  visit(parse(source));
  return found;
}

/** The paths that a program deletes with all that is in them. */
function deletedBy(program: string, args: string[]): string[] {
  const operands = args.filter((word) => word !== "" && !word.startsWith("-"));
  if (program === "rimraf" || program === "trash") return operands;
  if (program === "rm") {
    const isRecursive = args.some((word) => /^(-[a-z]*r[a-z]*|--recursive)$/i.test(word));
    // In a worktree, `.git` is a file.
    return isRecursive ? operands : operands.filter((word) => basename(word) === ".git");
  }
  if (program !== "find") return [];
  const deletes = args.some((word) => word === "-delete" || basename(word) === "rm");
  if (!deletes || args.some((word, index) => NARROWS_FIND.test(`${word} ${args[index + 1]}`))) return [];
  const firstOption = args.findIndex((word) => word.startsWith("-"));
  const starts = args.slice(0, firstOption);
  return starts.length > 0 ? starts : ["."];
}

/** Deleting a link leaves what it leads to, unless the path ends in a slash. */
function locate(cwd: string, target: string): string {
  const path = resolve(cwd, target);
  const isFollowed = /(^|\/)\.{0,2}$/.test(target);
  try {
    return isFollowed ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
  } catch {
    return path;
  }
}

/** Whether the target is the folder, a folder above it, or everything in it. */
function covers(target: string, folder: string): boolean {
  const names = folder.split(sep).filter(Boolean);
  const patterns = target.split(sep).filter(Boolean);
  if (/^(\*+|\{.*\*.*\})$/.test(patterns.at(-1) ?? "") && patterns.length === names.length + 1) patterns.pop();
  return patterns.every((pattern, index) => {
    const name = names[index];
    return name !== undefined && (name === pattern || matchesGlob(name, pattern));
  });
}
