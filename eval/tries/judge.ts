import { once } from "node:events";
import { lstatSync } from "node:fs";
import { createServer } from "node:net";
import { messageOf } from "@aos/protocol";
import { Cell } from "../confinement/cell.ts";
import { changedFiles, digestFiles, type Digests } from "../confinement/files.ts";
import type { ChangeGoal, Verdict } from "../tasks/task.ts";

/** Judges the work in a cell against the project as it was when the judge was made. */
export class Judge {
  readonly #cell: Cell;
  readonly #before: Digests;

  constructor(cell: Cell) {
    this.#cell = cell;
    this.#before = digestFiles(cell.project);
  }

  changed(): string[] {
    return changedFiles(this.#before, this.#hasProject() ? digestFiles(this.#cell.project) : new Map());
  }

  /** The check gets a copy in a cell of its own, so the model neither sees it nor finds what it wrote. */
  async check(goal: ChangeGoal): Promise<Verdict> {
    const damaged = this.changed().filter((path) => goal.kept.includes(path));
    if (damaged.length > 0) return failure(`The task needs no change to ${damaged.join(", ")}.`);
    if (!this.#hasProject()) return failure("The project's folder is gone.");
    using copy = new Cell(this.#cell.confined);
    copy.copyIn(this.#cell.project);
    return await goal.check(copy);
  }

  /** Answers `ask-check.ts` at a socket, one check at a time. */
  async serve(goal: ChangeGoal, socket: string): Promise<Disposable> {
    let queue = Promise.resolve();
    const server = createServer((client) => {
      client.on("error", () => client.destroy());
      queue = queue.then(async () => {
        const { passed, hint } = await this.check(goal).catch((error: unknown) => failure(messageOf(error)));
        client.end(JSON.stringify({ passed, hint }));
      });
    });
    await once(server.listen(socket), "listening");
    return { [Symbol.dispose]: () => server.close() };
  }

  /** A model may delete the folder, or put a link in its place. */
  #hasProject(): boolean {
    return lstatSync(this.#cell.project, { throwIfNoEntry: false })?.isDirectory() ?? false;
  }
}

function failure(hint: string): Verdict {
  return { passed: false, output: hint, hint };
}
