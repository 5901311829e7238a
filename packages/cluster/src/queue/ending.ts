import type { Ending } from "@aos/protocol";
import type { TaskFailure, Endings } from "../local-worker.ts";

// A queued task takes no further message, so its notice cannot advise "continue".

/** For a task that delivers no branch. */
export function undelivered(endings: Endings, cause: TaskFailure, turn?: Ending): Ending {
  return endings.withNextStep(endings.compose(cause, turn), "Spawn it again to start afresh.");
}

export function delivered(endings: Endings, turn: Ending, branch: string): Ending {
  const nextStep = `Its work so far is on the branch ${branch}. Spawn a task from there.`;
  return { ...endings.withNextStep(turn, nextStep), branch };
}
