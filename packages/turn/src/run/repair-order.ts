import type { RunEvent } from "./run-state.ts";

export type RepairEvent = Extract<RunEvent, { type: "repair" }>;

/**
 * Keeps repairs in order with the text. The gateway reports a repair directly, while the text before it comes later,
 * by way of the agent. So each repair is held until that text has arrived.
 */
export class RepairOrder {
  readonly #held: RepairEvent[] = [];
  #streamed = 0;

  /** Gives the repairs whose place in the history is just after this event. */
  due(event: RunEvent): RepairEvent[] {
    if (event.type === "repair") this.#held.push(event);
    if (event.type === "text" || event.type === "reasoning") this.#streamed += event.text.length;
    if (event.type === "reply.ended") this.#streamed = 0;
    if (event.type === "reply.ended" || event.type === "tool.started") return this.rest();
    const firstEarly = this.#held.findIndex(({ after = 0 }) => after > this.#streamed);
    return firstEarly === -1 ? this.rest() : this.#held.splice(0, firstEarly);
  }

  rest(): RepairEvent[] {
    return this.#held.splice(0);
  }
}
