import type { Route } from "@aos/models";
import type { Assistant, GatewayAdapter, GatewayReport, Settings } from "@aos/protocol";

export type { Failure, GatewayReport } from "@aos/protocol";

export interface Gateway {
  /** `http://127.0.0.1:PORT`. Any client finds it under `/v1`, and an agent under `gatewayUrl()`. */
  readonly origin: string;
  /** Lets `token` in, until the returned function is called. */
  grant(token: string, client: GatewayClient): () => void;
  /** Likewise lets `alias` in, as whoever holds `token` now. */
  alias(alias: string, token: string, adapter?: GatewayAdapter): () => void;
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
  /** Whether a reply that ends by announcing an action is the plan, draft or answer that the user asked for. */
  isAnswer?: (reply: string) => boolean;
  /** Helps the model with the session's own requests. */
  assistant?: Assistant;
  adapter?: GatewayAdapter;
  classifier?: RequestClassifier;
  /** Throws a Refusal for a model that cannot be used. */
  route(provider: string, model: string, clientProtocol: Route["protocol"]): Promise<Route>;
  /** As `provider/model`. */
  listModels(): Promise<string[]>;
  /** Hides keys in a server's words before they go anywhere. */
  mask(text: string): string;
  /** Read once for each request. Aborting it closes that request upstream, and cancels a waiting retry. */
  signal(): AbortSignal | undefined;
  /** Always called before the client sees what the report is about. */
  report(report: GatewayReport, route: Pick<Route, "provider" | "model" | "contextWindow">): void;
}

/** Tells requests apart by how many tools they offer, where the agent does not mark them. */
export interface RequestClassifier {
  /** Called as a request arrives. One that is not admitted is refused unreported. */
  admits: (tools: number) => boolean;
  /** May turn true while the request is under way, since a later one can show it to be an aside. */
  isAside: (tools: number) => boolean;
}
