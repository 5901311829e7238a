import type { Lever } from "@aos/protocol";
import type { UserRequest } from "@aos/turn";
import type { ProjectFiles } from "./project-files.ts";

export interface AssistOptions {
  /** The prompt, or the one that it continues. */
  task: string;
  request: () => UserRequest;
  /** Where `task` is one part of the prompt and speaks of the part before, that one. */
  earlier?: string | undefined;
  /** The user has since sent another message, so the model's work is no longer held against `task`. */
  isSteered: () => boolean;
  /** A capable model is helped only where it has just failed. */
  isSmallModel: boolean;
  takesShortcuts: boolean;
  /** Where the turn continues one that did only some parts of the task, the places of the others. */
  partsLeft?: number[] | undefined;
  uses: (lever: Lever) => boolean;
  /** The project's and the role's, which the short system prompt keeps. */
  instructions: () => string[];
  files: ProjectFiles;
  /** What the turn has changed so far, and the files whose edits failed. */
  progress: () => { filesEdited: string[]; editsFailed: string[] };
  /** Outlasts the turn, so that a fresh attempt at the task does not repeat an earlier one. */
  memory: { variants: Map<string, number>; saved: Map<string, Set<string>> };
}
