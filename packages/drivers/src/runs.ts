import { messageOf } from "@aos/protocol";
import type { AgentRun, RunEnd } from "./driver.ts";

/** What a model is told of a call that arrives after its run was aborted, or between runs. */
export const NO_TURN = "This call was not run, because its turn has stopped.";

/** A run that is over before it began. */
export function endedRun(end: RunEnd): AgentRun {
  return { finished: Promise.resolve(end), steer: () => Promise.resolve(false), abort() {} };
}

export interface RunStart {
  /** Settles when the run is aborted. */
  aborted: Promise<undefined>;
  /** To be called once the agent has the prompt. Messages and the abort then go to `run`. */
  attach(this: void, run: { steer(text: string): Promise<boolean> | boolean; abort(): void }): void;
}

/** A run that must first wait for its agent. It can be steered and aborted at once, and fails if `work` throws. */
export function deferredRun(work: (start: RunStart) => Promise<RunEnd>): AgentRun {
  const aborted = Promise.withResolvers<undefined>();
  const attached = Promise.withResolvers<Parameters<RunStart["attach"]>[0] | undefined>();
  void Promise.all([attached.promise, aborted.promise]).then(([run]) => run?.abort());
  return {
    steer: async (text) => (await attached.promise)?.steer(text) ?? false,
    abort: () => aborted.resolve(undefined),
    finished: work({ aborted: aborted.promise, attach: attached.resolve })
      .catch((error: unknown): RunEnd => ({ kind: "failed", message: messageOf(error) }))
      .finally(() => attached.resolve(undefined)),
  };
}
