import type { Client, Output, SessionEvent } from "@aos/protocol";

/** Stops the turn of one message, and never a turn that is ahead of it or behind it. */
export class OwnTurn {
  readonly #client: Client;
  readonly #sessionId: string;
  readonly #withdraw: () => void;
  #stage: "queued" | "running" | "ended";

  /** `withdraw` cuts the tie of a message that was sent `attached`, so that the worker gives it no turn. */
  constructor(client: Client, { sessionId, turn }: Output<"sessions.send">, withdraw: () => void) {
    this.#client = client;
    this.#sessionId = sessionId;
    this.#withdraw = withdraw;
    this.#stage = turn > 0 ? "queued" : "running";
  }

  /** Takes each event of `followTurn`. */
  see({ type }: SessionEvent): void {
    if (type === "turn.started") this.#stage = "running";
    if (type === "turn.ended") this.#stage = "ended";
  }

  readonly stop = (): void => {
    if (this.#stage === "queued") this.#withdraw();
    // This fails only if the session or the worker is gone, and then so is the turn.
    if (this.#stage === "running") this.#client.call("sessions.stop", { sessionId: this.#sessionId }).catch(() => {});
  };
}
