// The user's words that never reached the model, and how "continue" sends them after all.
import type { Activity, Ending, EventBody, EventOf, SessionEvent } from "@aos/protocol";
import { continuesWork } from "@aos/turn";

type Unsent = Extract<EventBody, { type: "message.unsent" }>;
type Prompt = Pick<EventOf<"turn.started">, "prompt" | "expect" | "images">;

const ASKING_THE_MODEL = new Set<Activity>(["waiting", "streaming", "retrying"]);

/** Follows one turn's events, to tell at its end which messages no request has carried. */
export class UnsentMessages {
  #prompt: Unsent | undefined;
  #wasAsked = false;
  #steered: Unsent[] = [];

  /** A turn that cannot choose its model has no `turn.started`, so a live one gives its prompt here. */
  constructor(prompt?: Prompt) {
    if (prompt) this.#begin(prompt);
  }

  see(event: SessionEvent): void {
    if (event.parentCallId) return;
    if (event.type === "turn.started") this.#begin(event);
    // A later attempt has a conversation of its own.
    if (event.type === "attempt.started") this.#wasAsked = false;
    if (event.type === "message" && event.from === "user") {
      this.#steered.push({ type: "message.unsent", text: event.text, steered: true });
    }
    if (event.type === "text" || event.type === "tool.started") this.#wasAsked = true;
    if (event.type === "activity" && ASKING_THE_MODEL.has(event.activity)) {
      this.#wasAsked = true;
      if (event.activity === "waiting") this.#steered = [];
    }
  }

  /** An agent that lives on keeps a steered message in its history, so that the next turn brings it. */
  at({ outcome, reason }: Pick<Ending, "outcome" | "reason">): Unsent[] {
    if (outcome === "done") return [];
    const prompt = this.#prompt && !this.#wasAsked ? [this.#prompt] : [];
    return reason === "crashed" ? [...prompt, ...this.#steered] : prompt;
  }

  #begin({ prompt: text, expect, images }: Prompt): void {
    this.#prompt = { type: "message.unsent", text, steered: false, expect, images };
  }
}

/** After a turn whose prompt the model never got, "continue" stands for that prompt. */
export function withUnsentPrompt<Message extends Prompt>(message: Message, lastTurn: Iterable<SessionEvent>): Message {
  if (!continuesWork(message.prompt)) return message;
  for (const event of lastTurn) {
    if (event.type !== "message.unsent" || event.steered || event.parentCallId) continue;
    const images = [...(event.images ?? []), ...(message.images ?? [])];
    const expect = message.expect ?? event.expect;
    return { ...message, prompt: event.text, expect, images: images.length > 0 ? images : undefined };
  }
  return message;
}
