import { chmodSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { type Home, messageOf, Refusal } from "@aos/protocol";

const SQLITE_BUSY = 5;

export interface HomeLock {
  /** False once the home has been deleted from under the worker. */
  isHeld(): boolean;
  release(): void;
}

/** Makes this process the home's only worker, unless another is. The system frees the lock if its holder dies. */
export function lockHome(home: Home): HomeLock | undefined {
  makePrivateFolders(home);
  const database = new DatabaseSync(home.lock);
  try {
    database.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return undefined;
    throw error;
  }
  const { ino } = statSync(home.lock);
  return {
    isHeld: () => statSync(home.lock, { throwIfNoEntry: false })?.ino === ino,
    release: () => database.close(),
  };
}

export function makePrivateFolders(home: Home): void {
  for (const folder of new Set([home.root, home.chat, dirname(home.socket)])) {
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      chmodSync(folder, 0o700);
    } catch (error) {
      throw new Refusal(`aos cannot use the folder ${folder}: ${messageOf(error)}.`, "unavailable");
    }
  }
}
