import { setTimeout as sleep } from "node:timers/promises";
import type { Failure } from "../client.ts";
import { type Exchange, GiveUp } from "../exchange.ts";
import { LARGE_CONTEXT_TOKENS, MAX_RETRY_AFTER_MS } from "../limits.ts";
import { estimateTokens } from "../neutral/estimate-tokens.ts";
import type { NeutralRequest } from "../neutral/request.ts";
import type { UpstreamError } from "./upstream-error.ts";

/** Decides, for one reply, whether a failed request is made again. */
export class Retries {
  readonly #exchange: Exchange;
  readonly #request: NeutralRequest;
  #spent: number;
  /** The words of each plain 500 so far. */
  readonly #internalErrors: string[] = [];

  constructor(exchange: Exchange, request: NeutralRequest) {
    this.#exchange = exchange;
    this.#request = request;
    this.#spent = exchange.summary ? 0 : exchange.conversation.retriesSpent;
  }

  /**
   * The last retry is next, and all before it met the same 500. A server's own call parser fails so, in words that
   * may not be known, and it would fail again unless the request changes.
   */
  get sameRequestKeepsFailing(): boolean {
    const errors = this.#internalErrors;
    const last = this.#spent === this.#exchange.settings.retry.delaysMs.length;
    return last && this.#spent > 1 && errors.length === this.#spent && new Set(errors).size === 1;
  }

  /** Resolves when it is time to ask again, or throws a GiveUp. */
  async after(upstream: UpstreamError): Promise<void> {
    const exchange = this.#exchange;
    const { kind, retryable, retryAfterMs = 0, contextWindow, status } = upstream.error;
    const failure = upstream.explain(exchange);
    if (kind === "overflow") {
      if (contextWindow && contextWindow !== exchange.route.contextWindow)
        exchange.report({ type: "window", contextWindow });
      throw this.overflow(failure);
    }
    if (!retryable) throw new GiveUp(failure, { status });

    const { delaysMs } = exchange.settings.retry;
    const planned = delaysMs[this.#spent];
    if (planned === undefined || retryAfterMs > MAX_RETRY_AFTER_MS) {
      const tries = this.#spent > 0 ? ` aos tried ${this.#spent + 1} times.` : "";
      throw new GiveUp({ ...failure, message: failure.message + tries });
    }
    this.#spent++;
    if (status === 500) this.#internalErrors.push(upstream.error.message);
    const delayMs = Math.max(planned, retryAfterMs);
    const cause = causeOf(upstream);
    exchange.report({
      type: "repair",
      kind: "retry",
      message: `Retry ${this.#spent} of ${delaysMs.length}, after ${cause}.`,
    });
    exchange.report({ type: "retrying", delayMs });
    await sleep(delayMs, undefined, { signal: exchange.signal });

    if (this.#spent === delaysMs.length && this.#compactionMayHelp(upstream)) {
      exchange.report({
        type: "repair",
        kind: "compaction",
        message: "Compacting the large context before the last retry.",
      });
      throw this.overflow(failure);
    }
  }

  /** The conversation must shrink. An agent is told so once: OpenCode would compact for ever. */
  overflow(failure: Failure): GiveUp {
    const { client, conversation } = this.#exchange;
    if (!client.supervised) return new GiveUp(failure, { compact: true });
    if (!this.#canCompact()) return new GiveUp(failure);
    conversation.overflowed = true;
    conversation.retriesSpent = this.#spent;
    return new GiveUp(failure, { compact: true });
  }

  #canCompact(): boolean {
    const { client, summary, conversation } = this.#exchange;
    return client.supervised && !summary && !conversation.overflowed;
  }

  #compactionMayHelp({ reason, error }: UpstreamError): boolean {
    if (!this.#canCompact()) return false;
    return (
      error.cause === "shared_window" || (reason !== "error" && estimateTokens(this.#request) >= LARGE_CONTEXT_TOKENS)
    );
  }
}

function causeOf({ reason, error: { kind, status = 0 } }: UpstreamError): string {
  if (reason === "stalled") return "a time-out";
  if (reason === "cut_off") return "a dropped connection";
  if (kind === "unreachable") return "a failed connection";
  return status >= 300 ? `HTTP ${status}` : "an error in the reply";
}
