import { lstatSync, type Stats } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { CLOCK_SLACK_MS } from "../limits.ts";
import { TOOL_FOLDERS } from "../tool-folders.ts";

/** What a session's turns did in a worktree since its last commit. Paths are absolute. */
export interface Work {
  /** Where the turns ran. Their snapshots hold nothing outside it. */
  folder: string;
  /** Every file that the turns changed, by whatever means. */
  changed: string[];
  /** The files that the model's edit calls named. */
  edited: string[];
  commands: CommandRun[];
}

export interface CommandRun {
  text: string;
  startedAt: number;
  endedAt: number;
  /** False for a stored turn from before `changed` included what commands change. */
  isRecorded: boolean;
}

const SOURCE_FILE =
  /\.([cm]?[jt]sx?|vue|svelte|s?css|html|py|rb|php|go|rs|java|kt|scala|swift|cs|[ch](pp)?|cc|exs?|lua|sh|sql|md|ya?ml|toml)$/i;
const COMPILED_FILE = /\.(o|pyc|class|tsbuildinfo)$/;
/** These may also hold sources, so the name counts only where git ignores it. */
const BUILD_FOLDER = /(^|\/)(dist|build|out|target|coverage|venv|\.cache)\//;
/** Commands that put the model's own text into a file, or move one. Each pattern captures where to. */
const WRITING_COMMANDS = [
  /\b(?:cat|echo|printf)\b(?:'[^']*'|"[^"]*"|[^'"\n;|&>]){0,500}>>?\s*["']?([^\s"';&|<>]+)/g,
  /\btee (?:-a )?["']?([^\s"';&|<>]+)/g,
  /\bmv(?: +[^\s;&|]+){1,50} +["']?([^\s"';&|<>]+)/g,
];

/** The commands that were running when the file last changed. Of a deleted file, only its folder can tell that. */
export function commandsBehind(path: string, { commands }: Work): CommandRun[] {
  const changedAt = lastChangeAt(path);
  return commands.filter(
    ({ startedAt, endedAt }) => changedAt >= startedAt - CLOCK_SLACK_MS && changedAt <= endedAt + CLOCK_SLACK_MS,
  );
}

function lastChangeAt(path: string): number {
  return statOf(path)?.ctimeMs ?? lastChangeAt(dirname(path));
}

/** Whether only a tool would write this file, whatever git ignores. */
export function isToolOutput(file: string): boolean {
  return (
    COMPILED_FILE.test(file) ||
    dirname(file)
      .split("/")
      .some((name) => TOOL_FOLDERS.has(name))
  );
}

/**
 * Whether the model wrote an ignored file itself, with an edit or with a command such as `cat > lib/a.js`. All else
 * that a command leaves among the ignored files is taken for its output.
 */
export function isAuthored(root: string, file: string, work: Work): boolean {
  if (work.edited.includes(join(root, file))) return true;
  const isBuilt = isToolOutput(file) || BUILD_FOLDER.test(file);
  return SOURCE_FILE.test(file) && !isBuilt && work.commands.some(({ text }) => writes(text, join(root, file)));
}

/** The files that commands plainly wrote, which a snapshot lacks if they are in an ignored folder such as `bin/`. */
export function writtenByCommands(work: Work): string[] {
  const paths = work.commands.flatMap(({ text }) => targetsOf(text)).map((target) => resolve(work.folder, target));
  return [...new Set(paths)].filter((path) => statOf(path)?.isFile() && commandsBehind(path, work).length > 0);
}

function writes(command: string, path: string): boolean {
  // The command may have changed its folder first, and `mv` may be given a folder.
  return targetsOf(command).some((target) => `${path}/`.includes(join("/", target, "/")));
}

function targetsOf(command: string): string[] {
  return WRITING_COMMANDS.flatMap((pattern) => [...command.matchAll(pattern)].map(([, target = ""]) => target));
}

/** The folders above a relative path, the outermost first, and then the path itself. */
export function pathsDownTo(file: string): string[] {
  return file === "." ? [] : [...pathsDownTo(dirname(file)), file];
}

/** Gives nothing for a missing file, also where a file has taken the place of one of its folders. */
export function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
