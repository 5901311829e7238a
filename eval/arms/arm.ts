import type { Conditions, Supervision } from "../conditions.ts";
import type { Cell, Execution } from "../confinement/cell.ts";
import type { Launch } from "../confinement/launch.ts";

interface Assignment {
  cell: Cell;
  conditions: Conditions;
  supervision: Supervision;
  /** As the cell's config names it. */
  model: string;
  prompt: string;
  /** Where the task's check can be asked for, if this try may. */
  checkSocket?: string;
}

/** How a turn ended, by the word of whoever ran it. */
export interface Claim {
  finished: boolean;
  /** "done", or why not. */
  ending: string;
  /** Of the model's last reply. */
  finishReason: string | null;
  text: string;
  repairs: string[];
}

/** One way to run a task. */
export interface Arm {
  launch(assignment: Assignment): Pick<Launch, "commands" | "cleanUp">;
  read(execution: Execution): Claim;
}

/** The lines of an output that are JSON. A process that was killed leaves half a line. */
export function jsonLines(output: string): unknown[] {
  return output.split("\n").flatMap((line) => {
    try {
      return [JSON.parse(line) as unknown];
    } catch {
      return [];
    }
  });
}
