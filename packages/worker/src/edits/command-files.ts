import { globSync } from "node:fs";
import { resolve } from "node:path";
import { contentLines, shownLines } from "@aos/guard";
import { realTarget } from "@aos/workspace";
import type { SeenFiles } from "./seen-files.ts";
import { type FileContent, readContent, versionOf } from "./file-content.ts";

const MAX_FILES = 24;
/** Neither agent passes on more of a command's output than a fifth of this. */
const LARGEST_BYTES = 256_000;
/** Fewer lines than this are in a command's output by chance. */
const MIN_MATCHING_LINES = 3;
const WORD = /"([^"\n]+)"|'([^'\n]+)'|([^\s"'`;&|<>()=]+)/g;

/**
 * Looks at the files that a command names, before it runs. Gives the function that takes its output, and notes which of
 * them it showed or made.
 */
export function watchCommand(command: string, project: string, seen: SeenFiles): (output: string) => void {
  const files = namedPaths(command, project).map((path) => ({ path, before: readContent(path, LARGEST_BYTES) }));
  return (output) => {
    let shown: Set<string> | undefined;
    for (const { path, before } of files) {
      const now = readContent(path, LARGEST_BYTES);
      if (now.kind !== "text") continue;
      const realPath = realTarget(path);
      const lines = contentLines(now.text);
      if (versionOf(before) !== versionOf(now)) noteChange(realPath, before, now, lines);
      const shownHere = (shown ??= shownLines(output));
      const count = lines.filter((line) => shownHere.has(line)).length;
      const isOutdated = seen.knowledgeOf(realPath, now).kind === "outdated";
      if (count === lines.length || (count >= MIN_MATCHING_LINES && !isOutdated)) seen.read(realPath, now, output);
    }
  };

  function noteChange(path: string, before: FileContent, now: FileContent, lines: string[]): void {
    if (before.kind === "missing" || lines.every((line) => command.includes(line))) seen.sawWhole(path, now);
    // The change is the session's own, so a later write puts nobody else's work at risk.
    else if (seen.knowledgeOf(path, before).kind !== "outdated") seen.forget(path);
  }
}

function namedPaths(command: string, project: string): string[] {
  const words = Array.from(command.matchAll(WORD).take(4 * MAX_FILES), (match) => match.findLast(Boolean) ?? "");
  const folder = words[0] === "cd" ? resolve(project, words[1] ?? ".") : project;
  const paths = words
    .filter((word) => !word.startsWith("-") && word.length < 256)
    .flatMap((word) => (/^[\w./-]*\*[\w.-]*$/.test(word) ? globSync(word, { cwd: folder }) : [word]))
    .map((word) => resolve(folder, word));
  // These look like plain files, but reading one can take its content away.
  return [...new Set(paths)].filter((path) => !/^\/(dev|proc|sys)\//.test(path)).slice(0, MAX_FILES);
}
