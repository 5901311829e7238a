import { join } from "node:path";
import type { Confined, TurnSandbox } from "../confinement/turn-sandbox.ts";
import type { Services } from "../services.ts";
import type { ActiveTurn } from "../sessions/session.ts";

/** A task's sandbox, which is loaded and opened for its first confined command. */
export class TaskSandbox {
  /** Unset until then. */
  temp: string | undefined;
  readonly #task: ActiveTurn;
  readonly #services: Services;
  #opened: Promise<TurnSandbox> | undefined;

  constructor(task: ActiveTurn, services: Services) {
    this.#task = task;
    this.#services = services;
  }

  async confine(command: string): Promise<Confined> {
    const sandbox = await (this.#opened ??= this.#open());
    this.temp = sandbox.temp;
    return sandbox.confine(command);
  }

  /** Never rejects. A later command, as of another attempt, opens a new one. */
  async close(): Promise<void> {
    const sandbox = await this.#opened?.catch(() => undefined);
    this.#opened = undefined;
    await sandbox?.close().catch((err: unknown) => this.#services.log.error({ err }, "a sandbox did not close"));
  }

  async #open(): Promise<TurnSandbox> {
    const { TurnSandbox } = await import("../confinement/turn-sandbox.ts");
    const { session, message } = this.#task;
    const { catalog, home } = this.#services;
    return TurnSandbox.open(this.#services, {
      project: session.record.cwd,
      origin: session.record.project,
      // A worktree's set-up may change the PATH.
      get env() {
        return catalog.withoutKeys(message.env);
      },
      quarantine: join(home.root, "moved"),
      tellUser: (text) => session.journal.append({ type: "notice", text }),
    });
  }
}
