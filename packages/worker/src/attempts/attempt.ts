import type { Steps } from "@aos/protocol";
import { type EndingFacts, Halt, type Turn } from "@aos/turn";
import type { ActiveTurn } from "../sessions/session.ts";

/** One try at a task: a turn, and the members that it calls. */
export class Attempt {
  readonly halt = new Halt();
  readonly members: ActiveTurn[] = [];
  /** Unset until its agent is about to start. */
  turn: Turn | undefined;
  /** The user said no to something. */
  wasDenied = false;
  readonly number: number;
  readonly #earlierToolCalls: number;
  #closed: Promise<EndingFacts | undefined> | undefined;

  constructor(previous?: Attempt) {
    this.number = previous ? previous.number + 1 : 1;
    this.#earlierToolCalls = previous?.steps.toolCalls ?? 0;
  }

  /** The calls of earlier attempts count. Their files do not, since those were put back. */
  get steps(): Steps {
    const all = [this.turn, ...this.members].flatMap((turn) => turn?.steps ?? []);
    const editsFailed = [...new Set(all.flatMap((steps) => steps.editsFailed))];
    const toolCalls = all.reduce((sum, steps) => sum + steps.toolCalls, this.#earlierToolCalls);
    // The turn's record has the files of its members too.
    return { toolCalls, filesEdited: this.turn?.steps.filesEdited ?? [], editsFailed };
  }

  /** Once its ending is decided. After this, nothing of it changes a file. */
  close(): Promise<EndingFacts | undefined> {
    this.#closed ??= Promise.all(this.members.map(({ session }) => session.stop())).then(() => this.turn?.close());
    return this.#closed;
  }
}
