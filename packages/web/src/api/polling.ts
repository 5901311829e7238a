import { type Client, Refusal } from "@aos/protocol/browser";
import { call } from "./client.ts";

const RETRY_MS = 1000;
const HIDDEN_POLL_MS = 3000;
/** Longer than any long poll, so that a connection that died in silence is noticed. */
const SILENCE_MS = 40_000;

let tabChange = new AbortController();
document.addEventListener("visibilitychange", () => {
  tabChange.abort();
  tabChange = new AbortController();
});

/**
 * A client for long polls, which asks again until it has an answer or `stopped` aborts.
 * A browser opens only six connections to one server, so a hidden tab holds none, and asks now and then instead.
 */
export function pollingClient(stopped: AbortSignal): Client {
  let isFirst = true;
  return {
    async call(name, input) {
      if (document.hidden && !isFirst) await pause(HIDDEN_POLL_MS);
      isFirst = false;
      for (let isRetry = false; ; isRetry = true) {
        stopped.throwIfAborted();
        // A retry does not wait, so that the page learns at once that the worker is back.
        const asked = isRetry || document.hidden ? { ...input, waitMs: 0 } : input;
        try {
          return await call(name, asked, AbortSignal.any([stopped, tabChange.signal, AbortSignal.timeout(SILENCE_MS)]));
        } catch (error) {
          if (error instanceof Refusal && error.kind !== "unavailable") throw error;
          await pause(RETRY_MS);
        }
      }
    },
  };
}

/** Ends sooner if the tab is shown or hidden. */
export function pause(ms: number): Promise<void> {
  const { signal } = tabChange;
  return new Promise((resolve) => {
    const end = (): void => {
      signal.removeEventListener("abort", end);
      resolve();
    };
    signal.addEventListener("abort", end);
    setTimeout(end, ms);
  });
}
