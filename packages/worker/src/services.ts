import type { Resources } from "./resources.ts";
import type { Sessions } from "./sessions/sessions.ts";

/** The resources, with the sessions that run on them and elsewhere. */
export interface Services extends Resources {
  sessions: Sessions;
}
