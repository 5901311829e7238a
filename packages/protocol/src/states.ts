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

/** Also true of a session at rest, if a model has asked to merge, undo or delete it. */
export function needsUser({ approvals }: Session): boolean {
  return approvals.length > 0;
}

/** The newest sessions of a list, and with `includeActive` also any older one that is at work or needs the user. */
export function newestOf(sessions: Session[], limit: number, includeActive: boolean): Session[] {
  return sessions
    .toSorted((a, b) => b.updatedAt - a.updatedAt)
    .filter((session, index) => index < limit || (includeActive && (isBusy(session) || needsUser(session))));
}
