import type { Reason, Usage } from "./ending.ts";

/** What the gateway tells the holder of a token about its requests. */
export type GatewayReport =
  /** "queued" for a slot, or "waiting" for the first response to a request. */
  | { type: "queued" | "waiting" }
  /** The server sent a part of a reply. At most a few times a second. */
  | { type: "alive" }
  | { type: "retrying"; delayMs: number }
  /** Retries and nudges are repairs too. `after` is how many characters of the reply, reasoning included, came first. */
  | { type: "repair"; kind: string; message: string; callId?: string; after?: number }
  /** A call that the model meant was broken or cut off, and it is asked for again. */
  | { type: "lost_call"; cut: boolean }
  /** One for each request that the server answered, with null if it counted nothing. */
  | { type: "usage"; usage: (Usage & { cachedInputTokens?: number; cacheWriteTokens?: number }) | null }
  /** The server showed that its window is another. */
  | { type: "window"; contextWindow: number }
  /** A reply was delivered whole. With `aside` it was a summary or a subagent's, not the session's own. */
  | { type: "replied"; finishReason: string; aside: boolean }
  /** A later "replied" outdates it: after an overflow, for one, the agent compacts and asks again. */
  | ({ type: "gave_up"; aside: boolean } & Failure);

export interface Failure {
  reason: Reason;
  /** Whole sentences for the user: what happened, with the server's address where it matters, and the fix if known. */
  message: string;
  /** Where the server refused the account, whatever the request. */
  refused?: "key" | "credit";
  /** The server failed, or has no such path, whatever the request. */
  outage?: true;
  finishReason?: string;
  /** The reply as the model wrote it, markup included. */
  reply?: string;
}
