import { isDeepStrictEqual } from "node:util";
import type { PreparedCall, ToolCall, ToolResult, ToolVerdict } from "@aos/protocol";
import { fitOutput } from "@aos/protocol/agents";
import type { RunHost } from "../../driver.ts";
import { NO_TURN } from "../../runs.ts";
import type { Arguments, HookContext, HookedCall, HookOutput, ToolHookInput } from "../wire.ts";
import { actionOf, mendedInput, toolName } from "./actions.ts";
import { noteOnResult } from "./notes.ts";
import { errorOf, fittedResponse, outputOf } from "./outputs.ts";

export const TOOL_HOOKS = ["PreToolUse", "PostToolUse", "PostToolUseFailure", "PostToolBatch"] as const;

/** Claude Code looks at the files for these before it calls a hook, and turns down what the worker could have mended. */
const CHECKED_EARLY = new Set(["Edit", "Glob", "Grep"]);
const BAD_CALL = /^(InputValidationError|Error: No such tool)/;

interface ToolOptions {
  cwd: string;
  home: string;
  contextWindow: number;
  workerTools: string[];
  /** In Claude Code's own interface, its user is still asked as their settings say. */
  skipsOwnPrompts: boolean;
}

interface OpenCall {
  call: ToolCall;
  hooked: HookedCall;
  agent: string | undefined;
  /** The arguments that it is to run with, if not its own. */
  input: Arguments | undefined;
}

/** Takes the calls of one run, its subagents' too, through the worker. */
export class ToolHooks {
  readonly #host: RunHost;
  readonly #options: ToolOptions;
  readonly #stopped = Promise.withResolvers<ToolVerdict>();
  readonly #open = new Map<string, OpenCall>();
  /** The calls of the latest replies that have reached the worker. */
  readonly #seen = new Set<string>();
  /** The model's own arguments, where the gateway has passed on mended ones. */
  readonly #asSent = new Map<string, Arguments>();
  #isStopped = false;

  constructor(host: RunHost, options: ToolOptions) {
    this.#host = host;
    this.#options = options;
  }

  /** No call runs after this. */
  stop(): void {
    this.#isStopped = true;
    this.#stopped.resolve({ kind: "refused", reason: NO_TURN });
  }

  /** The call, if the worker has let it through and it has not ended. */
  approved(toolUseId: string): Pick<OpenCall, "call" | "input"> | undefined {
    const open = this.#open
      .values()
      .toArray()
      .findLast(({ hooked }) => hooked.tool_use_id === toolUseId);
    return this.#isStopped ? undefined : open;
  }

  /** Mends a call on its way to Claude Code. The worker later gets it as it was sent, and mends it again on record. */
  async prepare({ id, name, input, subagent }: PreparedCall): Promise<Arguments> {
    if (!CHECKED_EARLY.has(name)) return input;
    const action = actionOf(name, input, this.#options.cwd, this.#options.home);
    const mended = await this.#host.previewMend(action);
    if (isDeepStrictEqual(mended, action)) return input;
    this.#asSent.set(callIdOf(id, subagent), input);
    return mendedInput(name, input, mended);
  }

  async answer(input: ToolHookInput): Promise<HookOutput> {
    const hookEventName = input.hook_event_name;
    const fields = await this.#fieldsFor(input);
    return { hookSpecificOutput: { hookEventName, ...fields } };
  }

  async #fieldsFor(input: ToolHookInput): Promise<Partial<HookOutput["hookSpecificOutput"]>> {
    if (input.hook_event_name === "PostToolBatch") {
      const notes = [];
      for (const hooked of input.tool_calls) notes.push(await this.#closeUnreported(hooked, input));
      return { additionalContext: notes.filter(Boolean).join("\n") || undefined };
    }
    if (input.hook_event_name === "PreToolUse") return this.#before(input);
    if (input.hook_event_name === "PostToolUseFailure") {
      return { additionalContext: await this.#failed(input, input, input.error) };
    }
    return this.#succeeded(input);
  }

  async #before(input: HookedCall & HookContext): Promise<Partial<HookOutput["hookSpecificOutput"]>> {
    await this.#closeDeclinedEdits(input);
    const verdict = await this.#ask(input, input);
    if (verdict.kind === "refused") return { permissionDecision: "deny", permissionDecisionReason: verdict.reason };
    const updatedInput = inputToRun(input, verdict);
    if (!this.#options.skipsOwnPrompts) return { updatedInput };
    // One of the user's own hooks may rewrite a command too, and so undo its confinement. An answer to "ask" comes last.
    const isConfined = verdict.kind === "mended" && verdict.action.kind === "shell";
    return { permissionDecision: isConfined ? "ask" : "allow", updatedInput };
  }

  async #ask(hooked: HookedCall, { cwd, agent_id: agent }: HookContext): Promise<ToolVerdict> {
    const { tool_name: tool, tool_use_id: id } = hooked;
    const callId = callIdOf(id, agent);
    const asSent = this.#asSent.get(callId);
    const input = asSent ?? hooked.tool_input;
    const isOwn = this.#options.workerTools.includes(tool);
    const action = isOwn ? ({ kind: "internal" } as const) : actionOf(tool, input, cwd, this.#options.home);
    const call = { callId, tool: toolName(tool), input, action };
    this.#seen.add(callId);
    if (this.#isStopped) return this.#stopped.promise;
    const verdict = await Promise.race([this.#stopped.promise, this.#host.beforeTool(call)]);
    if (verdict.kind === "refused") return verdict;
    // What runs must be what the worker has judged, and the files may have changed since the call was prepared.
    const final = asSent && verdict.kind === "run" ? ({ kind: "mended", action } as const) : verdict;
    this.#open.set(callId, { call, hooked, agent, input: inputToRun(hooked, final) });
    return final;
  }

  async #succeeded(input: HookedCall & HookContext): Promise<Partial<HookOutput["hookSpecificOutput"]>> {
    const { contextWindow } = this.#options;
    const response = await fittedResponse(input, contextWindow);
    const output = outputOf(response ? { ...input, tool_response: response } : input);
    const fitted = output.replacedBy ? fitOutput(toolName(input.tool_name), output.text, contextWindow) : output.text;
    const wanted = (await this.#finish(input, input, { ok: true, output: fitted })) ?? fitted;
    if (wanted === output.text) return { updatedToolOutput: response };
    if (output.replacedBy) return { updatedToolOutput: output.replacedBy(wanted) };
    return { updatedToolOutput: response, additionalContext: noteOnResult(input.tool_use_id, output.text, wanted) };
  }

  /** Gives the note for the model, if it is to see more or other than the error. */
  async #failed(hooked: HookedCall, context: HookContext, error: string): Promise<string | undefined> {
    const output = fitOutput(toolName(hooked.tool_name), error, this.#options.contextWindow);
    const wanted = (await this.#finish(hooked, context, { ok: false, output })) ?? output;
    return wanted === error ? undefined : noteOnResult(hooked.tool_use_id, error, wanted);
  }

  async #finish(hooked: HookedCall, context: HookContext, result: ToolResult): Promise<string | undefined> {
    const callId = callIdOf(hooked.tool_use_id, context.agent_id);
    return this.#open.delete(callId) ? this.#host.afterTool(callId, result) : undefined;
  }

  /** No hook follows a call that the user or their rules declined. Edits run one at a time, so an earlier one is over. */
  async #closeDeclinedEdits(context: HookContext): Promise<void> {
    for (const { call, hooked, agent } of this.#open.values()) {
      if (agent !== context.agent_id || call.action.kind !== "edit") continue;
      await this.#finish(hooked, context, { ok: false, output: "Claude Code did not run this call." });
    }
  }

  /** At the end of a reply's calls, tells the worker of one that was declined, or that failed before any hook. */
  async #closeUnreported(hooked: HookedCall, context: HookContext): Promise<string | undefined> {
    const { tool_name: tool, tool_input: input, tool_use_id: id } = hooked;
    const callId = callIdOf(id, context.agent_id);
    const error = errorOf(hooked);
    try {
      if (this.#seen.has(callId))
        return this.#open.has(callId) ? await this.#failed(hooked, context, error) : undefined;
      if (BAD_CALL.test(error) || actionOf(tool, input, context.cwd).kind !== "edit") {
        this.#host.report({ type: "tool.rejected", callId, tool: toolName(tool), input, output: error });
        return undefined;
      }
      // The worker keeps track of the edits that miss, and says what the file holds instead.
      const verdict = await this.#ask(hooked, context);
      return verdict.kind === "refused"
        ? noteOnResult(id, error, verdict.reason)
        : await this.#failed(hooked, context, error);
    } finally {
      // After a compaction, a server may use the id again.
      this.#seen.delete(callId);
      this.#asSent.delete(callId);
    }
  }
}

function inputToRun({ tool_name: tool, tool_input: input }: HookedCall, verdict: ToolVerdict): Arguments | undefined {
  const mended = verdict.kind === "mended" ? mendedInput(tool, input, verdict.action) : undefined;
  // The worker finds the names of private files in a search's output by the line numbers after them.
  return tool === "Grep" && input["-n"] === false ? { ...(mended ?? input), "-n": true } : mended;
}

/** A subagent's calls may have the same ids as its parent's. */
function callIdOf(toolUseId: string, agent: string | undefined): string {
  return agent ? `${agent}-${toolUseId}` : toolUseId;
}
