import { Refusal } from "./refusal.ts";

// In the same words for a session here, on another machine or in the queue.

export function noSuchSession(id: string): Refusal {
  return new Refusal(`There is no session "${id}". \`aos ls\` lists them.`, "not_found", "sessionId");
}

export function ambiguousId(id: string): Refusal {
  return new Refusal(`Several sessions start with "${id}". Give more of the id.`, "invalid", "sessionId");
}

export function stillAtWork(id: string): Refusal {
  return new Refusal(`Session ${id} is at work. Stop it first.`, "conflict");
}
