import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { History } from "./history/history.ts";
import { RECORD_LIFE_MS, SNAPSHOT_LIFE_MS } from "./limits.ts";
import { realTarget } from "./paths.ts";
import { ChangeLog, LOG_NAME } from "./record/change-log.ts";
import { Recorder, type RecorderOptions } from "./record/recorder.ts";
import { endAbandonedSteps } from "./record/recover.ts";
import { Watchers } from "./record/watchers.ts";

/** A session, and the folder in which its tools run. */
export interface SessionFolder {
  sessionId: string;
  cwd: string;
}

/** All that aos keeps of people's files: a log for each session, and a snapshot for each project. */
export class ChangeStore {
  readonly #sessions: string;
  readonly #projects: string;
  readonly #watchers: Watchers;

  constructor({ aosHome, userHome }: { aosHome: string; userHome: string }) {
    this.#sessions = join(aosHome, "snapshots", "sessions");
    this.#projects = join(aosHome, "snapshots", "projects");
    this.#watchers = new Watchers({
      folder: this.#projects,
      aosHome: realTarget(aosHome),
      userHome: realTarget(userHome),
    });
  }

  record(session: SessionFolder, turn: number, isOutput?: RecorderOptions["isOutput"]): Recorder {
    return new Recorder({ ...this.#open(session), turn, isOutput });
  }

  history(session: SessionFolder): History {
    const { project, log } = this.#open(session);
    return new History(project, log, this.#watchers);
  }

  /** Completes the record of a turn that the last worker died in. It must come before any new turn in that project. */
  recover(session: SessionFolder, turn: number): Promise<void> {
    return endAbandonedSteps({ ...this.#open(session), turn });
  }

  /** The project's snapshot goes too, since it holds the session's last work. */
  async remove(session: SessionFolder): Promise<void> {
    const { project, log } = this.#open(session);
    await Promise.all([rm(log.folder, { recursive: true, force: true }), this.#watchers.of(project).clear()]);
  }

  async prune(now: number = Date.now()): Promise<void> {
    this.#watchers.unloadIdle();
    for (const folder of await foldersIn(this.#sessions)) {
      const { mtimeMs } = await stat(join(folder, LOG_NAME)).catch(() => stat(folder));
      if (now - mtimeMs > RECORD_LIFE_MS) await rm(folder, { recursive: true, force: true });
    }
    for (const folder of await foldersIn(this.#projects)) {
      const { birthtimeMs, mtimeMs } = await stat(folder);
      if (now - (birthtimeMs || mtimeMs) > SNAPSHOT_LIFE_MS) await this.#watchers.discard(folder);
    }
  }

  #open({ sessionId, cwd }: SessionFolder): Omit<RecorderOptions, "turn"> {
    return { project: realTarget(cwd), log: new ChangeLog(join(this.#sessions, sessionId)), watchers: this.#watchers };
  }
}

async function foldersIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names.map((name) => join(folder, name));
}
