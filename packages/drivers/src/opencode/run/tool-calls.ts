import { setTimeout as sleep } from "node:timers/promises";
import type { ToolCall, ToolResult, ToolVerdict } from "@aos/protocol";
import type { HookedCall, HookVerdict, OpenCodePart, PermissionAsk } from "@aos/protocol";
import type { RunHost } from "../../driver.ts";
import { NO_TURN } from "../../runs.ts";
import type { Instance } from "../server/instance.ts";
import { actionOf, mendedArguments } from "./actions.ts";
import { CallOrder } from "./call-order.ts";

const TOO_LATE = { kind: "refused", reason: NO_TURN } as const;
/** Sooner than a user gets from their editor back to a dialog. */
const REVIEW_AGAIN_MS = 200;

interface OpenCall {
  call: ToolCall;
  /** Lets the calls that wait for this one start. */
  done(): void;
  refusal?: string;
}

/** Takes the calls of one run, its subagents' too, through the worker. */
export class ToolCalls {
  readonly #instance: Instance;
  readonly #host: RunHost;
  readonly #stopped: AbortSignal;
  readonly #stopping: Promise<ToolVerdict>;
  readonly #orders = new Map<string, CallOrder>();
  readonly #open = new Map<string, OpenCall>();
  readonly #ownReplies = new Set<string>();
  readonly #errors: Record<string, string> = {};
  #reporting: Promise<unknown> = Promise.resolve();

  constructor(instance: Instance, host: RunHost, stopped: AbortSignal) {
    this.#instance = instance;
    this.#host = host;
    this.#stopped = stopped;
    this.#stopping = new Promise((resolve) => stopped.addEventListener("abort", () => resolve(TOO_LATE)));
  }

  async before({ sessionID, callID, tool, args }: HookedCall): Promise<HookVerdict> {
    // OpenCode turns a call that it can't read into one of this tool, which only answers with the error.
    if (tool === "invalid") return this.#reject(callID, String(args.tool), {}, String(args.error));
    const isOwn = this.#instance.setup.tools.some(({ name }) => name === tool);
    const action = isOwn ? ({ kind: "internal" } as const) : actionOf(tool, args, this.#instance.directory);
    if (typeof action === "string") return this.#reject(callID, tool, args, action);

    const call = { callId: callID, tool, input: args, action };
    const { promise, resolve: done } = Promise.withResolvers<void>();
    const order = this.#orders.get(sessionID) ?? new CallOrder();
    this.#orders.set(sessionID, order);
    const asked = order
      .turnOf(promise, action.kind === "edit" || action.kind === "shell")
      .then(() => (this.#stopped.aborted ? TOO_LATE : this.#host.beforeTool(call)));
    const verdict = await Promise.race([this.#stopping, asked]);
    if (verdict.kind === "refused" || this.#stopped.aborted) {
      done();
      return verdict.kind === "refused" ? verdict : TOO_LATE;
    }
    this.#open.set(keyOf(sessionID, callID), { call, done });
    return { kind: "run", args: verdict.kind === "mended" ? mendedArguments(action, verdict.action) : {} };
  }

  /** Runs one of the worker's own tools. */
  run({ sessionID, callID }: HookedCall): Promise<ToolResult> {
    const open = this.#open.get(keyOf(sessionID, callID));
    return open ? this.#host.callTool(open.call) : Promise.resolve({ ok: false, output: NO_TURN });
  }

  /** Gives the text that the model is to see instead. */
  async after(sessionID: string, callID: string, result: ToolResult): Promise<string | undefined> {
    const open = this.#open.get(keyOf(sessionID, callID));
    if (!open) return undefined;
    this.#open.delete(keyOf(sessionID, callID));
    // The user's yes may have come before the refusal.
    const refusal = result.ok ? undefined : open.refusal;
    const output = refusal ?? result.output;
    const text = this.#host.afterTool(callID, { ...result, output }).finally(() => open.done());
    this.#await(text);
    return (await text) ?? refusal;
  }

  /** No hook follows a failed call, so its stored part is changed instead. */
  failed(sessionID: string, part: OpenCodePart): void {
    const rewrite = async (): Promise<void> => {
      const error = await this.after(sessionID, part.callID ?? "", { ok: false, output: part.state?.error ?? "" });
      if (error === undefined) return;
      this.#errors[part.id] = error;
      await this.#instance.savePart(sessionID, { ...part, state: { ...part.state, status: "error", error } });
    };
    this.#await(rewrite());
  }

  /** Waits until the worker has heard of each call that is over. Gives the new text of the failed ones, by part. */
  async reported(): Promise<Record<string, string>> {
    await this.#reporting;
    return this.#errors;
  }

  /** The worker has approved the call already. Only a user in OpenCode's own interface still gets their own asks. */
  async answer(sessionID: string, ask: PermissionAsk): Promise<void> {
    const key = keyOf(sessionID, ask.tool?.callID ?? "");
    const open = this.#open.get(key);
    const { diff } = ask.metadata;
    const isForUser = this.#instance.setup.terminal && !ask.onlyForReview;
    if (open && ask.permission === "edit" && diff !== undefined) {
      open.refusal = await this.#host.reviewEdit(open.call.callId, diff);
      // OpenCode has read the file already, and no hook follows a yes. So a save meanwhile must close the dialog.
      while (isForUser && open.refusal === undefined && !this.#stopped.aborted) {
        await sleep(REVIEW_AGAIN_MS, undefined, { ref: false });
        if (this.#open.get(key) !== open || this.#stopped.aborted) return;
        open.refusal = await this.#host.reviewEdit(open.call.callId, diff);
      }
    }
    // A rejection without a message would end the turn.
    const message = this.#stopped.aborted ? NO_TURN : open?.refusal;
    if (message === undefined && isForUser) return;
    this.#ownReplies.add(ask.id);
    const reply = message === undefined ? { reply: "once" } : { reply: "reject", message };
    await this.#instance.api("POST", `/permission/${ask.id}/reply`, reply);
  }

  answered(askId: string): boolean {
    return this.#ownReplies.has(askId);
  }

  #reject(callId: string, tool: string, input: unknown, output: string): HookVerdict {
    this.#host.report({ type: "tool.rejected", callId, tool, input, output });
    return { kind: "refused", reason: output };
  }

  #await(work: Promise<unknown>): void {
    this.#reporting = Promise.allSettled([this.#reporting, work]).then(() => undefined);
  }
}

function keyOf(sessionID: string, callID: string): string {
  return `${sessionID} ${callID}`;
}
