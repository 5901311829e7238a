// The files that a task makes, as far as its words and the project tell.
import type { UserRequest } from "@aos/turn";
import { locate, locateAll, type ProjectFiles } from "./project-files.ts";

const PLACE = /\b(?:in|into|inside|under|to) (?:the |a new )?[`"']?([\w.-]+(?:\/[\w.-]+)*)(\/)?/g;
const VAGUE_PLACE = /\b(?:next to|beside|alongside|folder|directory)\b/;
const PRODUCES = String.raw`\b(?:write|save|put|store|convert|combine|merge|concatenate|extract|translate|summari[sz]e|turn(?= \S+ into))\b`;
/** A model cannot tell these from a text that it is shown. */
const NEEDS_A_LOOK = /\b(?:output|files|folders|(?:the|this|my|our) (?:project|repo\w*)|empty)\b/i;
const NEEDS_ARITHMETIC = /\b(?:count|how many|number of|sum of|add up|total)\b/i;
const LONGEST_SOURCES = 4000;

/** Those that are not there yet. In "Combine a.txt and b.txt into all.txt", only its absence marks the last as new. */
export function newFilesOf(task: string, { files: { named, created } }: UserRequest, files: ProjectFiles): string[] {
  const isDestination = (name: string): boolean =>
    new RegExp(`${PRODUCES}[^\\n]{0,200} (?:to|into|in|as) \\W?${RegExp.escape(name)}`, "i").test(task);
  const destinations = named.length > 1 ? named.slice(-1).filter(isDestination) : [];
  return [...new Set([...created, ...destinations])].filter((name) => !locate(name, files));
}

/** Gives nothing where the task puts the file in a folder that cannot be told. */
export function pathOfNewFile(name: string, task: string, files: ProjectFiles): string | undefined {
  if (name.includes("/")) return name;
  const isFolder = (word: string): boolean => files.list().names.some((path) => path.startsWith(`${word}/`));
  const folders = Array.from(task.matchAll(PLACE)).flatMap(([, place = "", mark]) => {
    const word = place.replace(/\.$/, "");
    return isFolder(word) || mark === "/" ? [word] : [];
  });
  if (folders.length === 0) return VAGUE_PLACE.test(task) ? undefined : name;
  return folders.length === 1 ? `${folders[0]}/${name}` : undefined;
}

/** The texts, by name, from which a new file can be written without tools. Gives nothing if they would not be enough. */
export function sourcesFor(task: string, request: UserRequest, files: ProjectFiles): Map<string, string> | undefined {
  const names = locateAll(request.files.named, files);
  // Asked for one of several new files, a small model puts all their texts into it.
  const makesSeveral = newFilesOf(task, request, files).length > 1;
  if (makesSeveral || request.wantsCommandRun || NEEDS_A_LOOK.test(task)) return undefined;
  if (names.length > 0 && NEEDS_ARITHMETIC.test(task)) return undefined;
  const sources = new Map(names.map((name) => [name, files.read(name) ?? ""]));
  const texts = [...sources.values()];
  return texts.includes("") || texts.join("").length > LONGEST_SOURCES ? undefined : sources;
}
