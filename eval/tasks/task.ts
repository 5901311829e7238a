import type { Cell } from "../confinement/cell.ts";

export const BUILT_IN_LEVELS = ["trivial", "easy", "answer", "medium", "hard"] as const;
/** "own" is a user's task that asks for a change. */
export const LEVELS: readonly [...typeof BUILT_IN_LEVELS, "own"] = [...BUILT_IN_LEVELS, "own"];

export interface Verdict {
  passed: boolean;
  /** For the transcript. It may quote the check. */
  output: string;
  /** For the model, under `--check`. */
  hint: string;
}

export interface ChangeGoal {
  kind: "change";
  /** The files that are known to need a change. */
  needed: string[];
  /** The files that must stay as they are. */
  kept: string[];
  /** Runs in a cell that holds a copy of the model's work. */
  check(cell: Cell): Promise<Verdict>;
}

interface AnswerGoal {
  kind: "answer";
  isRight(reply: string): boolean;
}

/** A built-in task or a user's own, as a try needs it. */
export interface Task {
  id: string;
  level: (typeof LEVELS)[number];
  heldOut: boolean;
  prompt: string;
  /** Changes whenever the task does. */
  fingerprint: string;
  /** Fills the cell's project. */
  setUp(cell: Cell): void;
  goal: ChangeGoal | AnswerGoal;
}
