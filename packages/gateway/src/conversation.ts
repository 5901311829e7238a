import { hash } from "node:crypto";
import { MAX_FRUITLESS_COMPACTIONS } from "./limits.ts";

/** A prompt this full, right after a compaction, shows that it freed no room. */
const FULL_WINDOW = 0.9;

/** What carries over from one request of an agent to its next, within a turn. */
export class Conversation {
  /** The agent was told to compact, and no reply has come since. */
  overflowed = false;
  /** Retries made before that, which count against the same reply. */
  retriesSpent = 0;
  /** Why the gateway has given up on one of its replies, if it has. */
  givenUp: string | undefined;
  #justCompacted = false;
  #fruitlessCompactions = 0;
  readonly #seenCalls = new Set<string>();

  get stuckCompacting(): boolean {
    return this.#fruitlessCompactions >= MAX_FRUITLESS_COMPACTIONS;
  }

  /** Pi may ask for two summaries in one compaction. */
  summarised(): void {
    if (!this.#justCompacted) this.#fruitlessCompactions++;
    this.#justCompacted = true;
  }

  /** Progress is a call not made before, with room left in the window. `fullness` is the prompt's share of it. */
  replied(calls: string[], fullness: number): void {
    const known = this.#seenCalls.size;
    for (const call of calls) this.#seenCalls.add(hash("sha1", call));
    if (this.#seenCalls.size > known && fullness < FULL_WINDOW) this.#fruitlessCompactions = 0;
    this.#justCompacted = false;
    this.overflowed = false;
    this.retriesSpent = 0;
  }

  /** What the user sends next starts afresh. */
  ended(): void {
    this.replied([], 0);
    this.#fruitlessCompactions = 0;
  }
}

const turns = new WeakMap<object, Map<string, Conversation>>();

/** `turn` is any object that lives as long as the turn does. Each subagent has a conversation of its own. */
export function conversationOf(turn: object, subagent = ""): Conversation {
  const conversations = turns.get(turn) ?? new Map<string, Conversation>();
  const conversation = conversations.get(subagent) ?? new Conversation();
  turns.set(turn, conversations.set(subagent, conversation));
  return conversation;
}
