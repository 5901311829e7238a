import type { Route } from "@aos/models";
import type { Reason, Settings, Usage } from "@aos/protocol";

export interface Gateway {
  /** `http://127.0.0.1:PORT`. Any client finds it under `/v1`, and an agent under `gatewayUrl()`. */
  readonly origin: string;
  /** Lets `token` in, until the returned function is called. */
  grant(token: string, client: GatewayClient): () => void;
  close(): Promise<void>;
}

/** Whoever holds a token: a session, or the clients of `aos gateway`. */
export interface GatewayClient {
  /**
   * A supervised agent's reply that cannot be mended ends as a plain stop, so that its history keeps the text for
   * "continue": the worker knows better from the report. Anyone else gets an error, or the finish reason "length".
   */
  readonly supervised: boolean;
  settings(): Settings;
  /** Throws a Refusal for a model that cannot be used. */
  route(provider: string, model: string): Promise<Route>;
  /** As `provider/model`. */
  listModels(): Promise<string[]>;
  /** Hides keys in a server's words before they go anywhere. */
  mask(text: string): string;
  /** Read once for each request. Aborting it closes that request upstream, and cancels a waiting retry. */
  signal(): AbortSignal | undefined;
  /** Always called before the client sees what the report is about. */
  report(report: GatewayReport, route: Pick<Route, "provider" | "model" | "contextWindow">): void;
}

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
  | { type: "usage"; usage: (Usage & { cachedInputTokens?: number }) | null }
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
  finishReason?: string;
  /** The reply as the model wrote it, markup included. */
  reply?: string;
}
