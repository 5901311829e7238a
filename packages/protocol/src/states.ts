import type { Obstacle } from "./catalog.ts";
import type { Session } from "./session.ts";

/** Whether its turn has yet to end. */
export function isBusy({ state }: Session): boolean {
  return state === "queued" || state === "working" || state === "needs_approval";
}

/** Whether storing a key would clear this obstacle. */
export function lacksKey(obstacle: Obstacle | null | undefined): boolean {
  return obstacle?.kind === "no_key" || obstacle?.kind === "key_rejected";
}
