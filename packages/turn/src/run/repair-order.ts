import type { Happening } from "./run-state.ts";

export type Repair = Extract<Happening, { type: "repair" }>;

/** The gateway reports a repair directly, and the text before it comes by way of the agent. This holds it till then. */
export class RepairOrder {
  readonly #held: Repair[] = [];
  #streamed = 0;

  /** Gives the repairs whose place in the history is just after this happening. */
  due(happening: Happening): Repair[] {
    if (happening.type === "repair") this.#held.push(happening);
    if (happening.type === "text" || happening.type === "reasoning") this.#streamed += happening.text.length;
    if (happening.type === "reply.ended") this.#streamed = 0;
    if (happening.type === "reply.ended" || happening.type === "tool.started") return this.rest();
    const firstEarly = this.#held.findIndex(({ after = 0 }) => after > this.#streamed);
    return firstEarly === -1 ? this.rest() : this.#held.splice(0, firstEarly);
  }

  rest(): Repair[] {
    return this.#held.splice(0);
  }
}
