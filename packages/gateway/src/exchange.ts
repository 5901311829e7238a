import type { Route } from "@aos/models";
import type { PreparedCall, Settings } from "@aos/protocol";
import type { Failure, GatewayClient, GatewayReport } from "./client.ts";
import type { Conversation } from "./conversation.ts";
import type { Target } from "./http/target.ts";
import type { KnownWorkarounds } from "./request/workarounds.ts";
import type { SlotQueue } from "./upstream/slot-queue.ts";

/** One request from a client, with all the requests upstream that it takes to answer it. */
export interface Exchange {
  readonly client: GatewayClient;
  readonly target: Target;
  /** Those of the client's that go on to the server. */
  readonly headers: Record<string, string>;
  readonly route: Route;
  readonly workarounds: KnownWorkarounds;
  readonly settings: Settings;
  /** Aborts when the client hangs up or its turn is stopped. */
  readonly signal: AbortSignal;
  readonly conversation: Conversation;
  /** A supervised agent is compacting. */
  readonly summary: boolean;
  /** Whether it is a summary, or the request of a subagent or a background job. */
  readonly isAside: () => boolean;
  readonly queue: SlotQueue | undefined;
  /** Set if an adapter gives the arguments with which the client gets each call. */
  readonly prepareCall?: (call: Omit<PreparedCall, "subagent">) => Promise<Record<string, unknown>>;
  report(report: GatewayReport): void;
}

/** Ends an exchange without a reply. With `compact`, the client should shorten the conversation and ask again. */
export class GiveUp extends Error {
  readonly failure: Failure;
  readonly compact: boolean;
  /** The server's, if it refused for good. */
  readonly status: number | undefined;

  constructor(failure: Failure, { compact = false, status }: { compact?: boolean; status?: number } = {}) {
    super(failure.message);
    this.failure = failure;
    this.compact = compact;
    this.status = status;
  }
}
