// Asked to fix a file, a small model is apt to delete it, move it away or write over it from the shell.
import { isCalled, type UserRequest } from "@aos/turn";
import type { AssistOptions } from "../options.ts";

/** "Remove the old section" is about a file's text. */
const A_PIECE_OF_TEXT = String.raw`(?: (?!and )[^\s,;.]+){0,2} (?:section|block|line|entry|key|function|import|rule|comment|call|statement)s?(?=$|[\s.,;])(?! (?:files?|folder|director))`;
const DISCARDS = new RegExp(
  String.raw`\b(?:delete|remove|rm|erase|rid of|clean|clear|wipe|purge|drop|rename|move|mv|re?organi[sz]e)\b(?!${A_PIECE_OF_TEXT})`,
  "i",
);
const DISCARDED = /(?:^|[;&|]\s*)(?:git )?(?:rm|mv) ([^;&|]+)|(?<!>)> *([^\s;&|>]+)/g;

/** Whether the task's words leave room for a file to be deleted or moved. */
export function mayDiscardFiles(task: string, { files }: UserRequest): boolean {
  return DISCARDS.test(task) || files.deleted.length > 0;
}

/** A file with some text in it that the command would discard, though the task does not ask for that. */
export function fileAtRisk(command: string, { task, request, files, progress }: AssistOptions): string | undefined {
  if (task.includes(command)) return undefined;
  const { named, created, deleted } = request().files;
  function isToStay(path: string): boolean {
    const isAmong = (names: string[]): boolean => names.some((name) => isCalled(path, name));
    if (isAmong([...created, ...deleted, ...progress().filesEdited])) return false;
    // A task that says which files are to go means no others.
    if (deleted.length > 0 || !mayDiscardFiles(task, request())) return true;
    return isToBeEdited(path, task, request()) || (named.length > 0 && !isAmong(named));
  }
  return discardedAmong(files.list().names, command).find((path) => isToStay(path) && files.read(path));
}

/** Whether the task is about the text inside this file. */
export function isToBeEdited(path: string, task: string, { files }: UserRequest): boolean {
  return files.edited.some((name) => isCalled(path, name)) || task.includes(` from ${path}`);
}

function discardedAmong(names: string[], command: string): string[] {
  const paths = Array.from(command.matchAll(DISCARDED)).flatMap(([match, operands, target = ""]) => {
    const words = (operands ?? target).trim().split(/\s+/);
    return words.map((word, index) => ({
      path: word.replaceAll(/^["']?(?:\.\/)?|\/?["']?$/g, ""),
      // A folder that something is moved into loses nothing.
      isDestination: /\bmv /.test(match) && index === words.length - 1,
    }));
  });
  return names.filter((name) =>
    paths.some(({ path, isDestination }) => {
      const holdsIt = path === "." || path === "*" || name.startsWith(`${path}/`);
      return (path !== "" && isCalled(name, path)) || (holdsIt && !isDestination);
    }),
  );
}
