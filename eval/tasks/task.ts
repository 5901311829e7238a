export const LEVELS = ["trivial", "easy", "medium", "hard"] as const;

export interface Task {
  id: string;
  level: (typeof LEVELS)[number];
  /** Its transcripts stay unread by whoever changes aos, so that it shows whether a change carries over. */
  heldOut?: boolean;
  prompt: string;
  /** The project at the start. */
  files: Record<string, string>;
  /** JavaScript that throws unless the task is solved. It runs in the project, after the helpers of `check.ts`. */
  check: string;
  /** The files that a solution changes, and one right content for each. Null deletes. */
  solution: Record<string, string | null>;
}

export type TaskAtLevel = Omit<Task, "level">;

export function lines(...text: string[]): string {
  return `${text.join("\n")}\n`;
}
