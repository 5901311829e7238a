import type { DatabaseSync, SQLTagStore } from "node:sqlite";
import { scrubDatabase, searchLabel, searchWords, type Session, type SessionEvent, type Steps } from "@aos/protocol";
import type { UnfinishedWork } from "@aos/turn";
import { inTransaction } from "./database.ts";

/** A session as it is stored. It never holds the caller's environment. */
export interface SessionRecord extends Omit<Session, "state" | "approvals" | "pinnedModel" | "lastSeq"> {
  /** Where its tools run: the project, or the same folder in its worktree. */
  cwd: string;
  /** The driver's handle on the agent's own history. */
  agentState?: string;
  /** Those of the conversations that later attempts replaced, to delete them with the session. */
  pastAgentStates?: string[];
  turns: number;
  /** Undos and redos that the model has not been told of. */
  untold?: { turn: number; fact: string }[];
  /** What the running turn has finished, in case the worker dies. Null between turns. */
  underWay: Steps | null;
  /** Of the latest turn, unless that is Done. */
  unfinished?: UnfinishedWork;
  /** The scopes of approvals that were answered with "always". */
  allowed: string[];
  /** Its check came from a model, so it is asked about like a shell command. */
  checkIsUntrusted: boolean;
  /** The version of each file that its model has seen whole, by real path. */
  seenVersions?: Record<string, string>;
  /** The user has run it by hand, unlike a task that was only spawned. */
  isInteractive: boolean;
  /** Its worktree has yet to get its dependencies and its set-up. */
  needsSetup?: boolean;
}

export interface StoredImage {
  mimeType: string;
  bytes: Uint8Array;
}

const PAGE_EVENTS = 5000;
const PAGE_CHARACTERS = 4_000_000;

export class Store {
  readonly #database: DatabaseSync;
  readonly #sql: SQLTagStore;

  constructor(database: DatabaseSync) {
    this.#database = database;
    this.#sql = database.createTagStore();
  }

  /** Stores all of it or nothing. */
  save(record: SessionRecord | undefined, events: SessionEvent[]): void {
    inTransaction(this.#database, () => {
      if (record) {
        const { sessionId, project, role, underWay, updatedAt } = record;
        this.#sql.run`INSERT INTO sessions
          VALUES (${sessionId}, ${project}, ${role}, ${underWay ? 1 : 0}, ${updatedAt}, ${JSON.stringify(record)})
          ON CONFLICT DO UPDATE SET busy = excluded.busy, updated_at = excluded.updated_at, record = excluded.record`;
        if (role !== "member") {
          this.#sql.run`INSERT INTO search VALUES (${sessionId}, ${searchLabel(record)}, '')
            ON CONFLICT DO UPDATE SET label = excluded.label WHERE label != excluded.label`;
        }
      }
      for (const event of events) {
        this.#sql.run`INSERT INTO events VALUES (${event.sessionId}, ${event.seq}, ${JSON.stringify(event)})`;
        const typed = typedByUser(event);
        if (typed === undefined) continue;
        const words = ` ${searchWords(typed).join(" ")}`;
        this.#sql.run`UPDATE search SET words = words || ${words} WHERE session_id = ${event.sessionId}`;
      }
    });
  }

  remove(sessionId: string): void {
    this.#sql.run`DELETE FROM sessions WHERE id = ${sessionId}`;
  }

  /** Leaves no trace of removed sessions in the files. */
  scrub(): void {
    scrubDatabase(this.#database);
  }

  /** The oldest first. Members and attached analysts go with the session that they work for. */
  unusedSince(time: number): SessionRecord[] {
    return records(
      this.#sql.all`SELECT record FROM sessions WHERE updated_at < ${time} AND record ->> 'parentId' IS NULL
        ORDER BY updated_at`,
    );
  }

  /** At most two: enough to tell that a start is ambiguous. */
  sessionsStartingWith(start: string): SessionRecord[] {
    return records(this.#sql.all`SELECT record FROM sessions WHERE id >= ${start} AND id < ${`${start}~`} LIMIT 2`);
  }

  /** Members are left out: their work is in their leader's history. */
  newest(project: string | undefined, limit: number): SessionRecord[] {
    return records(
      project === undefined
        ? this.#sql.all`SELECT record FROM sessions WHERE role != 'member' ORDER BY updated_at DESC LIMIT ${limit}`
        : this.#sql.all`SELECT record FROM sessions WHERE project = ${project} AND role != 'member'
            ORDER BY updated_at DESC LIMIT ${limit}`,
    );
  }

  /** The newest sessions in which each of the words is found. */
  search(words: string[], project: string | undefined, limit: number): SessionRecord[] {
    return records(
      this.#sql.all`SELECT record FROM search CROSS JOIN sessions ON sessions.id = session_id
        WHERE project = coalesce(${project ?? null}, project) AND NOT EXISTS (
          SELECT 1 FROM json_each(${JSON.stringify(words)})
          WHERE instr(session_id, value) != 1 AND NOT instr(label, value) AND NOT instr(words, value)
        ) ORDER BY updated_at DESC LIMIT ${limit}`,
    );
  }

  latestCoder(project: string, includeTasks: boolean): SessionRecord | undefined {
    return records(
      this.#sql.all`SELECT record FROM sessions WHERE project = ${project} AND role = 'coder'
        AND (${Number(includeTasks)} OR record ->> 'isInteractive') ORDER BY updated_at DESC LIMIT 1`,
    )[0];
  }

  latestConversation(project: string, agent: string): SessionRecord | undefined {
    return records(
      this.#sql.all`SELECT record FROM sessions WHERE project = ${project} AND role = 'coder'
        AND record ->> 'agent' = ${agent} AND (busy OR record ->> 'agentState' IS NOT NULL)
        ORDER BY updated_at DESC LIMIT 1`,
    )[0];
  }

  withAgentState(project: string, state: string): SessionRecord | undefined {
    return records(
      this.#sql.all`SELECT record FROM sessions WHERE project = ${project} AND record ->> 'agentState' = ${state}`,
    )[0];
  }

  /** Its analysts and members. */
  childrenOf({ sessionId, project }: SessionRecord): SessionRecord[] {
    return records(
      this.#sql.all`SELECT record FROM sessions WHERE project = ${project} AND record ->> 'parentId' = ${sessionId}`,
    );
  }

  /** Those whose project is this folder, or lies below it. */
  sessionsWithin(folder: string): SessionRecord[] {
    // "0" is the character after "/".
    return records(
      this.#sql.all`SELECT record FROM sessions
        WHERE project = ${folder} OR (project > ${`${folder}/`} AND project < ${`${folder}0`})`,
    );
  }

  /** At start-up, the sessions whose turn an earlier worker left unfinished. */
  busySessions(): SessionRecord[] {
    return records(this.#sql.all`SELECT record FROM sessions WHERE busy`);
  }

  lastSeq(sessionId: string): number {
    return Number(this.#sql.get`SELECT max(seq) AS seq FROM events WHERE session_id = ${sessionId}`?.seq);
  }

  /** One page. */
  eventsAfter(sessionId: string, after: number): SessionEvent[] {
    const events: SessionEvent[] = [];
    let characters = 0;
    const rows = this.#sql.iterate`SELECT event FROM events WHERE session_id = ${sessionId} AND seq > ${after}
      ORDER BY seq LIMIT ${PAGE_EVENTS}`;
    for (const row of rows) {
      const json = row.event as string;
      events.push(JSON.parse(json) as SessionEvent);
      if ((characters += json.length) > PAGE_CHARACTERS) break;
    }
    return events;
  }

  saveImage(sessionId: string, imageId: string, { mimeType, bytes }: StoredImage): void {
    this.#sql.run`INSERT OR IGNORE INTO images VALUES (${sessionId}, ${imageId}, ${mimeType}, ${bytes})`;
  }

  image(sessionId: string, imageId: string): StoredImage | undefined {
    return this.#sql.get`SELECT mime_type AS mimeType, bytes FROM images
      WHERE session_id = ${sessionId} AND id = ${imageId}` as StoredImage | undefined;
  }

  /** Small things that outlive the worker: tokens, ports, trust. */
  recall<Value>(name: string): Value | undefined {
    const row = this.#sql.get`SELECT value FROM facts WHERE name = ${name}`;
    return row && (JSON.parse(row.value as string) as Value);
  }

  remember(name: string, value: unknown): void {
    this.#sql.run`INSERT OR REPLACE INTO facts VALUES (${name}, ${JSON.stringify(value)})`;
  }
}

function typedByUser(event: SessionEvent): string | undefined {
  if (event.parentCallId) return undefined;
  if (event.type === "turn.started") return event.prompt;
  return event.type === "message.queued" || (event.type === "message" && event.from === "user")
    ? event.text
    : undefined;
}

function records(rows: Record<string, unknown>[]): SessionRecord[] {
  return rows.map(({ record }) => JSON.parse(record as string) as SessionRecord);
}
