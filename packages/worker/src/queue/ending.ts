import type { Ending } from "@aos/protocol";
import { composeEnding, type Facts, NEXT_STEP } from "../turn/ending.ts";
import type { Cause } from "../turn/judge.ts";

const SPAWN_AGAIN = "Spawn it again to start afresh.";

/** For a task that delivers no branch. */
export function queuedEnding(cause: Cause, facts: Facts = {}): Ending {
  return withNextStep(composeEnding(cause, facts), SPAWN_AGAIN);
}

export function delivered(ending: Ending, branch: string): Ending {
  return { ...withNextStep(ending, `Its work so far is on the branch ${branch}. Spawn a task from there.`), branch };
}

/** A queued task takes no further message, so it cannot be told to continue. */
function withNextStep(ending: Ending, nextStep: string): Ending {
  return { ...ending, notice: ending.notice?.replace(NEXT_STEP, nextStep) ?? null };
}
