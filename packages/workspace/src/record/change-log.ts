import { appendFileSync, existsSync, mkdirSync, readFileSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import type { Change, FileState } from "../files/file-state.ts";
import { ObjectStore, PRIVATE_FOLDER } from "../files/object-store.ts";
import type { RawPath } from "../files/raw-path.ts";

/** A line of the log. Turns count from 1. */
export type LogEntry = { turn: number } & (
  | { type: "edit.began"; step: string; states: [RawPath, FileState][] }
  | { type: "command.began"; step: string }
  | { type: "step.ended"; step: string }
  | { type: "changed"; changes: Change[] }
  /** These count as added, but a command moved them here from elsewhere. */
  | { type: "moved.in"; paths: RawPath[] }
  /** Some of the turn's changes are not in the log. */
  | { type: "incomplete"; why: string }
  /** What an undo is about to change, so that a kill or a full disk loses nothing that it replaces. */
  | { type: "undoing"; changes: Change[] }
  | { type: "undone" }
  | { type: "redone" }
  /** The turn's changes so far were taken back for good, and it goes on. */
  | { type: "discarded" }
);

export const LOG_NAME = "changes.jsonl";

/** All that one session changed, with the content before and after. It needs nothing outside its folder. */
export class ChangeLog {
  readonly folder: string;
  readonly objects: ObjectStore;
  readonly #file: string;

  constructor(folder: string) {
    this.folder = folder;
    this.objects = new ObjectStore(join(folder, "objects"));
    this.#file = join(folder, LOG_NAME);
  }

  /** When a worker was last known to be at work on it. */
  get touchedAt(): number {
    return statSync(this.#file).mtimeMs;
  }

  touch(): void {
    utimesSync(this.#file, new Date(), new Date());
  }

  append(...entries: LogEntry[]): void {
    mkdirSync(this.folder, PRIVATE_FOLDER);
    // The line break comes first, so that a line that a full disk cut short does not spoil the next.
    appendFileSync(this.#file, entries.map((entry) => `\n${JSON.stringify(entry)}`).join(""), { mode: 0o600 });
  }

  read(): LogEntry[] {
    if (!existsSync(this.#file)) return [];
    return readFileSync(this.#file, "utf8").split("\n").flatMap(parseLine);
  }
}

function parseLine(line: string): LogEntry[] {
  try {
    return [JSON.parse(line) as LogEntry];
  } catch {
    return [];
  }
}
