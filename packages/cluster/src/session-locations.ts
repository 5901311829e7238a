import type { DatabaseSync, SQLTagStore } from "node:sqlite";
import type { Session } from "@aos/protocol";

/** The place of a queued task. No machine can have this name. */
export const QUEUE = "(queue)";

export interface SessionLocation {
  sessionId: string;
  /** A machine's name, or `QUEUE`. */
  place: string;
}

/** Remembers the machine or queue of each remote session that this worker has seen, so that an id is enough to reach it. */
export class SessionLocations {
  readonly #sql: SQLTagStore;

  constructor(database: DatabaseSync) {
    this.#sql = database.createTagStore();
  }

  note(sessionId: string, place: string): void {
    this.#sql.run`INSERT INTO whereabouts (id, place) VALUES (${sessionId}, ${place})
      ON CONFLICT DO UPDATE SET place = excluded.place WHERE place != excluded.place`;
  }

  /** At most two: enough to tell that a start is ambiguous. */
  startingWith(start: string): SessionLocation[] {
    return this.#sql.all`SELECT id AS sessionId, place FROM whereabouts
      WHERE id >= ${start} AND id < ${`${start}~`} LIMIT 2` as unknown as SessionLocation[];
  }

  /** From now on the session is listed here, as it was last seen. */
  track(session: Session): void {
    this.#sql.run`UPDATE whereabouts SET updated_at = ${session.updatedAt}, session = ${JSON.stringify(session)}
      WHERE id = ${session.sessionId} AND updated_at <= ${session.updatedAt}`;
  }

  /** Gives true if the session is tracked, and this changed what is stored of it. */
  update(session: Session): boolean {
    const json = JSON.stringify(session);
    const { changes } = this.#sql.run`UPDATE whereabouts SET updated_at = ${session.updatedAt}, session = ${json}
      WHERE id = ${session.sessionId} AND session != ${json} AND updated_at <= ${session.updatedAt}`;
    return changes > 0;
  }

  /** The newest, and any older one that was at work or waited for an approval when it was last seen. */
  tracked(limit: number): Session[] {
    const rows = this.#sql.all`SELECT session FROM whereabouts WHERE session IS NOT NULL AND (
      session ->> 'state' IN ('queued', 'working') OR json_array_length(session, '$.approvals') > 0
      OR id IN (SELECT id FROM whereabouts WHERE session IS NOT NULL ORDER BY updated_at DESC LIMIT ${limit})
    ) ORDER BY updated_at DESC`;
    return rows.map(({ session }) => JSON.parse(session as string) as Session);
  }

  forget(sessionId: string): void {
    this.#sql.run`DELETE FROM whereabouts WHERE id = ${sessionId}`;
  }

  forgetPlace(place: string): void {
    this.#sql.run`DELETE FROM whereabouts WHERE place = ${place}`;
  }
}
