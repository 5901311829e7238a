import type { Route } from "@aos/models";
import type { Settings } from "@aos/protocol";
import type { Failure, GatewayClient, GatewayReport } from "./client.ts";
import type { Conversation } from "./conversation.ts";
import type { SlotQueue } from "./upstream/slot-queue.ts";
import type { Tokens } from "./usage.ts";

/** One request from a client, with all the requests upstream that it takes to answer it. */
export interface Exchange {
  readonly client: GatewayClient;
  readonly route: Route;
  readonly settings: Settings;
  /** Aborts when the client hangs up or its turn is stopped. */
  readonly signal: AbortSignal;
  readonly conversation: Conversation;
  /** A supervised agent is compacting. */
  readonly summary: boolean;
  /** A summary, or a subagent's request. */
  readonly aside: boolean;
  readonly queue: SlotQueue | undefined;
  report(report: GatewayReport): void;
}

/** A reply is about to be delivered whole. `calls` holds the name and arguments of each of its calls. */
export function reportReply(exchange: Exchange, finishReason: string, calls: string[], tokens: Tokens | null): void {
  const { aside, summary, conversation, route } = exchange;
  if (summary) conversation.summarised();
  else conversation.replied(calls, (tokens?.inputTokens ?? 0) / (route.contextWindow ?? Infinity));
  exchange.report({ type: "replied", finishReason, aside });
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
