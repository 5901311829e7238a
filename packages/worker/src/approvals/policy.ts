import { dirname, join, relative, sep } from "node:path";
import { type Approval, foldersUp, type Mode, type ToolAction, type ToolCall } from "@aos/protocol";
import { isEnvFile, isInside, linkTarget, realTarget } from "@aos/workspace";
import { hasGuardedName, isHomeDotfile, mayHoldToken, runsAtLogin } from "./guarded-files.ts";

export interface Bounds {
  mode: Mode;
  /** These have their symlinks resolved. */
  project: string;
  home: string;
  privatePlaces: string[];
  /** The sandbox's temp folder, which the model's other tools may use too. */
  temp?: string;
  /** Whether git or an agent is set up to run this file. */
  isRunByOthers?(target: string): boolean;
}

/** Why a call must be asked about, and what "always" would then allow. */
export interface Concern extends Pick<Approval, "why" | "scope" | "widerScope"> {
  /** What "always" stores, where that is not the scope's own words. */
  grants?: string[];
  about?: "command" | "deletion";
}

export const SHELL: Concern = { why: "Shell commands need approval.", scope: "shell commands" };
const EDITS: Concern = { why: "In ask mode, edits need approval.", scope: "edits in this project" };

const INSTRUCTION_FILES = ["AGENTS.md", "AGENTS.MD", "AGENTS.override.md", "CLAUDE.md", "CLAUDE.MD", "CONTEXT.md"];

/** The table of modes. Gives nothing for a call that may run unasked. `concernAboutCommand` refines it for the shell. */
export function concernAbout({ tool, action }: Pick<ToolCall, "tool" | "action">, bounds: Bounds): Concern | undefined {
  if (bounds.mode === "full") return undefined;
  switch (action.kind) {
    case "internal":
      return undefined;
    case "shell":
      return SHELL;
    case "other":
      return { why: "MCP and network tools need approval.", scope: `the tool ${tool}` };
    case "edit":
      return concernAboutEdit(action, bounds);
    default:
      return concernAboutLooking(action, bounds);
  }
}

/**
 * An agent reads these folders' instructions with no call that could be refused, and a repository can link them
 * anywhere. A link to other Markdown is how people share their instructions, and passes. In a trusted
 * project, so does any link to a file that is not private.
 */
export function concernAboutInstructions(folders: string[], bounds: Bounds, isTrusted = false): Concern | undefined {
  if (bounds.mode === "full") return undefined;
  const files = folders.flatMap((folder) => INSTRUCTION_FILES.map((name) => join(folder, name)));
  return joined(files.flatMap((file) => concernAboutLink(file, bounds, isTrusted) ?? []));
}

function concernAboutLink(file: string, bounds: Bounds, isTrusted: boolean): Concern | undefined {
  if (linkTarget(file) === undefined) return undefined;
  const target = realTarget(file);
  const isOwnFile = isInside(dirname(file), target) && !target.split(sep).includes(".git");
  if (!isPrivate(file, target, bounds) && (isTrusted || isOwnFile || /\.md$/i.test(target))) return undefined;
  return { why: `${file} is a link to ${target}, which the model would be sent.`, scope: `reading ${target}` };
}

/** One answer must cover all that it lets through, so the question names it all. */
function joined(concerns: Concern[]): Concern | undefined {
  const all = (field: "why" | "scope"): string[] => [...new Set(concerns.map((concern) => concern[field]))];
  return concerns.length > 0 ? { why: all("why").join(" "), scope: all("scope").join(" and ") } : undefined;
}

function concernAboutLooking(action: ToolAction & { path: string }, bounds: Bounds): Concern | undefined {
  const target = realTarget(action.path);
  const searchesPrivate = action.kind === "search" && bounds.privatePlaces.some((place) => isInside(target, place));
  if (searchesPrivate || isPrivate(action.path, target, bounds)) {
    return { why: "It may hold keys.", scope: `reading ${target}` };
  }
  if (bounds.temp && isInside(bounds.temp, target)) return undefined;
  if (isInside(bounds.project, target)) {
    // With a file, OpenCode sends the instructions of the folders on the way to it.
    const between = foldersUp(dirname(action.path)).filter((folder) => !isInside(folder, bounds.project));
    return action.kind === "read" ? concernAboutInstructions(between, bounds) : undefined;
  }
  const scope = action.kind === "read" ? `reading files in ${dirname(target)}` : `looking through ${target}`;
  return { why: `${target} is outside the project.`, scope };
}

function concernAboutEdit({ changes }: ToolAction & { kind: "edit" }, bounds: Bounds): Concern | undefined {
  if (changes.length === 0) return { why: "aos cannot tell which files it changes.", scope: "unreadable edits" };
  const concerns = changes.flatMap(({ path }) => concernAboutFile(path, bounds) ?? []);
  return joined(concerns) ?? (bounds.mode === "ask" ? EDITS : undefined);
}

function concernAboutFile(path: string, bounds: Bounds): Concern | undefined {
  const target = realTarget(path);
  const scope = `editing ${target}`;
  // Whether an edit fits tells what the file holds, so an edit can read.
  if (isPrivate(path, target, bounds)) return { why: "It may hold keys.", scope };
  if (bounds.temp && isInside(bounds.temp, target)) return undefined;
  if (!isInside(bounds.project, target)) return { why: `${target} is outside the project.`, scope };
  // The folders above the project count too, since a model may have chosen `.git` as a task's project.
  const from = bounds.privatePlaces.some((place) => isInside(place, bounds.project)) ? bounds.project : sep;
  const isGuarded =
    [path, target].some((each) => hasGuardedName(relative(from, each))) ||
    (runsAtLogin(target, bounds.home) && !runsAtLogin(bounds.project, bounds.home)) ||
    bounds.isRunByOthers?.(target);
  return isGuarded ? { why: "That file runs code or sets policy.", scope } : undefined;
}

export function isPrivate(path: string, target: string, { project, home, privatePlaces }: Bounds): boolean {
  // A worktree lies in aos's home, and is the project all the same.
  const isOwnWorktree = (place: string): boolean =>
    isInside(join(place, "worktrees"), project) && isInside(project, target);
  const isInPrivatePlace = privatePlaces.some((place) => isInside(place, target) && !isOwnWorktree(place));
  const isPrivateByName = (each: string): boolean =>
    isEnvFile(each) || mayHoldToken(each) || isHomeDotfile(each, home, project);
  return isInPrivatePlace || isPrivateByName(path) || isPrivateByName(target);
}
