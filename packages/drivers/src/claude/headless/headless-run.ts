import { randomUUID } from "node:crypto";
import { homeOf, type ToolResult } from "@aos/protocol";
import type { RunEnd, RunHost, RunSpec } from "../../driver.ts";
import type { AgentExit, ToolWatch } from "../../process/index.ts";
import { NO_TURN } from "../../runs.ts";
import { ToolHooks } from "../tools/tool-hooks.ts";
import type { HookInput, HookOutput, OutputMessage, ResultMessage } from "../wire.ts";
import type { ClaudeProcess, RunListener } from "./claude-process.ts";
import { EventTranslator } from "./events.ts";

const ABORT_GRACE_MS = 2000;
const SLASH_COMMAND = /^\/[\w:-]+(\s|$)/;
const API_ERROR = /^API Error\b/;
const AS_WRITTEN = { client_composed: true };
const NO_HOOKS = "Claude Code runs no hooks here, as by a managed policy, so aos cannot supervise its calls.";

/** One prompt on a process that is ready for it. */
export class HeadlessRun implements RunListener {
  readonly finished: Promise<RunEnd>;
  readonly tools: ToolHooks;
  readonly #process: ClaudeProcess;
  readonly #host: RunHost;
  readonly #leaveGateway: () => void;
  readonly #id = randomUUID();
  readonly #toolProcesses: ToolWatch;
  readonly #events = new EventTranslator();
  readonly #end = Promise.withResolvers<RunEnd>();
  /** The messages that no result has answered yet, by id. One that steers has its text here. */
  readonly #unanswered = new Map<string, string | undefined>();
  #hasHooks = false;
  #forceTimer: NodeJS.Timeout | undefined;

  constructor(process: ClaudeProcess, spec: RunSpec, host: RunHost) {
    const { cwd, env, model, prompt, images } = spec;
    this.#process = process;
    this.#host = host;
    this.tools = new ToolHooks(host, {
      cwd,
      home: homeOf(env),
      contextWindow: model.contextWindow,
      workerTools: spec.tools,
      skipsOwnPrompts: true,
    });
    this.#toolProcesses = process.agent.watchTools();
    this.finished = this.#end.promise;
    process.listener = this;
    this.#leaveGateway = process.gateway.use(host.gatewayToken, this.tools);
    process.config.addToCommands({ AOS_RUN: this.#id });
    void process.exited.then((exit) => this.#finish(this.#isAborted ? { kind: "settled" } : crashOf(exit)));
    const pictures = images.map(({ mimeType, data }) => ({
      type: "image",
      source: { type: "base64", media_type: mimeType, data },
    }));
    const content = pictures.length > 0 ? [...pictures, { type: "text", text: prompt }] : prompt;
    this.#unanswered.set(process.say(content, deliveryOf(prompt)), undefined);
  }

  steer(text: string): boolean {
    if (this.#isOver || this.#isAborted) return false;
    this.#unanswered.set(this.#process.say(text, { ...steeringDeliveryOf(text), priority: "next" }), text);
    return true;
  }

  abort(): void {
    if (this.#isOver || this.#isAborted) return;
    this.#forceTimer = setTimeout(() => void this.#process.end(), ABORT_GRACE_MS);
    this.tools.stop();
    this.#process.interrupt();
  }

  hear(message: OutputMessage): void {
    if (message.type === "result") return this.#settle(message);
    if (message.type === "stream_event" && !this.#hasHooks) {
      void this.#process.end();
      return this.#finish({ kind: "failed", message: NO_HOOKS });
    }
    for (const event of this.#events.translate(message)) this.#host.report(event);
  }

  async hook(input: HookInput): Promise<HookOutput> {
    this.#hasHooks = true;
    if (this.#process.conversation !== input.session_id || input.hook_event_name === "UserPromptSubmit") {
      this.#process.conversation = input.session_id;
      this.#host.saveState(input.session_id);
    }
    if ("tool_use_id" in input || "tool_calls" in input) return this.tools.answer(input);
    this.#process.gateway.isCompacting = input.hook_event_name === "PreCompact";
    return {};
  }

  async callTool(toolUseId: string): Promise<ToolResult> {
    const { call } = this.tools.approved(toolUseId) ?? {};
    return call ? this.#host.callTool(call) : { ok: false, output: NO_TURN };
  }

  get #isOver(): boolean {
    return this.#process.listener !== this;
  }

  get #isAborted(): boolean {
    return this.#forceTimer !== undefined;
  }

  #settle(result: ResultMessage): void {
    const { user_message_uuids: answered = [...this.#unanswered.keys()], errors = [] } = result;
    for (const id of answered) this.#unanswered.delete(id);
    if (this.#isAborted) return this.#finishAborted();
    // A message that came too late for the last step gets a turn of its own.
    if (this.#unanswered.size > 0) return;
    if (errors.length > 0) return this.#finish({ kind: "failed", message: `Claude Code failed: ${errors.join(" ")}` });
    if (result.local_command === undefined) return this.#finish({ kind: "settled" });
    // A skill that runs as a subagent gives a failed request as its output, which no gateway sees with a login.
    if (result.result && API_ERROR.test(result.result)) return this.#finish({ kind: "failed", message: result.result });
    if (result.result) this.#host.report({ type: "notice", text: result.result });
    this.#finish({ kind: "handled" });
  }

  /** The interrupt has dropped the messages that were waiting. They go into the history, for the next turn to see. */
  #finishAborted(): void {
    const dropped = [...this.#unanswered.values()].filter(Boolean).join("\n\n");
    this.#unanswered.clear();
    if (dropped) this.#process.say(dropped, { ...steeringDeliveryOf(dropped), shouldQuery: false });
    else this.#finish({ kind: "settled" });
  }

  #finish(end: RunEnd): void {
    if (this.#isOver) return;
    clearTimeout(this.#forceTimer);
    this.tools.stop();
    if (this.#isAborted) {
      this.#toolProcesses.kill();
      this.#toolProcesses.killMarked(`AOS_RUN=${this.#id}`);
    }
    this.#toolProcesses.stop();
    this.#leaveGateway();
    this.#process.listener = undefined;
    this.#end.resolve(end);
  }
}

/**
 * Claude Code would read each file that a text names with an @, unasked, and take a path for a slash command. Such a
 * text goes as it is written, at the price of that turn's reminders. The worker has attached the files.
 */
function deliveryOf(text: string): object {
  const isPlain = !/(^|[^\w])@\S/.test(text) && (!text.startsWith("/") || SLASH_COMMAND.test(text));
  return isPlain ? {} : AS_WRITTEN;
}

/** A slash command would run after the last reply, and its result would hide how the turn had ended. */
function steeringDeliveryOf(text: string): object {
  return text.startsWith("/") ? AS_WRITTEN : deliveryOf(text);
}

function crashOf({ how }: AgentExit): RunEnd {
  return { kind: "crashed", message: `Claude Code ${how}.` };
}
