/** A built-in task that asks for a change. */
export interface Exercise {
  id: string;
  prompt: string;
  /** The project at the start. Those that the solution leaves alone must stay as they are. */
  files: Record<string, string>;
  /**
   * JavaScript that throws unless the task is solved. It runs in the project, after the helpers of `check-script.ts`.
   * Without it, each file of the solution must mean the same as the model's.
   */
  check?: string;
  /** The files that a solution changes, and one right content for each. Null deletes. */
  solution: Record<string, string | null>;
  /** Other files that a right solution may change. */
  mayChange?: string[];
}

/** A built-in task that asks for an answer or a plan, and must change nothing. */
export interface Question extends Pick<Exercise, "id" | "prompt" | "files"> {
  /** A right reply matches all of them. */
  answer: RegExp[];
  /** One right reply. */
  reply: string;
}

export interface TaskSet {
  /** One call does it. */
  trivial: Exercise[];
  /** Read one file, then change one. */
  easy: Exercise[];
  answer: Question[];
  /** Several steps: search, run something, or change more than one file. */
  medium: Exercise[];
  /** Several requirements at once, of which a hasty solution misses one. */
  hard: Exercise[];
}

export function lines(...text: string[]): string {
  return `${text.join("\n")}\n`;
}

/** The parts of a long file, made from the numbers 1 to `count`. */
export function numbered(count: number, part: (n: number) => string): string[] {
  return Array.from({ length: count }, (_, index) => part(index + 1));
}
