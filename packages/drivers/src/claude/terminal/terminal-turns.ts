import { type AgentModel, type Ending, homeOf, messageOf, modelName, STATE_LABELS } from "@aos/protocol";
import { printable } from "@aos/protocol/agents";
import type { AgentRun, RunEnd, RunHost, TerminalHost, TerminalSpec } from "../../driver.ts";
import { NO_TURN } from "../../runs.ts";
import type { GatewayLink } from "../gateway/link.ts";
import { writeNote } from "../tools/notes.ts";
import { ToolHooks } from "../tools/tool-hooks.ts";
import type { HookInput, HookOutput, ToolHookInput } from "../wire.ts";
import { readReply } from "./transcript.ts";

/** What the worker wants next: the agent to go on, with a follow-up or news, or the turn to end. */
type Step =
  | { kind: "run"; followUp?: string; news?: string }
  | { kind: "ended"; ending: Ending }
  | { kind: "refused"; reason: string };

const BETWEEN_TURNS = new Set(["Stop", "StopFailure", "Interrupt", "PreCompact"]);

interface Run {
  host: RunHost;
  tools: ToolHooks;
  end(end: RunEnd): void;
  /** Whether the latest reply has yet to be reported as ended. */
  isReplying: boolean;
  /** The worker's messages, such as a warning of a loop, until the model's next step. */
  steering: { text: string; deliver(wasDelivered: boolean): void }[];
}

/** Supervises the turns of Claude Code's own interface. Its hooks wait while the worker decides the next step. */
export class TerminalTurns {
  onEarlyEnd: ((notice: string) => void) | undefined;
  readonly #spec: TerminalSpec;
  readonly #host: TerminalHost;
  readonly #gateway: GatewayLink;
  #model: string;
  #leaveGateway: () => void;
  #run: Run | undefined;
  #step = Promise.withResolvers<Step>();
  /** Settles once the worker has ended the latest turn. */
  #turn: Promise<unknown> = Promise.resolve();
  /** What the user has yet to be shown. */
  readonly #messages: string[] = [];

  constructor(spec: TerminalSpec, host: TerminalHost, gateway: GatewayLink, model: string) {
    this.#spec = spec;
    this.#host = host;
    this.#gateway = gateway;
    this.#model = model;
    this.#leaveGateway = gateway.use(spec.gatewayToken);
  }

  async answer(input: HookInput): Promise<HookOutput> {
    const output = await this.#outputFor(input);
    // Until Claude Code has stopped too, its requests stay those of the turn that was ended, and so are refused.
    if (!this.#run && BETWEEN_TURNS.has(input.hook_event_name))
      this.#leaveGateway = this.#gateway.use(this.#spec.gatewayToken);
    this.#gateway.isCompacting = input.hook_event_name === "PreCompact";
    const systemMessage = printable(this.#messages.splice(0).join("\n")) || undefined;
    return { ...output, systemMessage };
  }

  close(): void {
    this.#run?.end({ kind: "crashed", message: "Claude Code's interface closed in the middle of the turn." });
    this.#leaveGateway();
  }

  async #outputFor(input: HookInput): Promise<HookOutput> {
    const run = this.#run;
    switch (input.hook_event_name) {
      case "UserPromptSubmit":
        // A message that is typed during a turn joins that turn.
        return run ? {} : this.#begin(input);
      case "Stop":
      case "StopFailure":
        return run ? this.#stop(run, input) : {};
      case "PreCompact":
      case "PostCompact":
        run?.host.report({
          type: input.hook_event_name === "PreCompact" ? "compaction.started" : "compaction.finished",
        });
        return {};
      case "PostModelSwitch":
        this.#model = this.#catalogModel(input.to_model) ? input.to_model : `claude/${input.to_model}`;
        return {};
      case "Interrupt":
      case "SessionEnd":
        run?.end({ kind: "interrupted" });
        return {};
      default:
        return run ? this.#toolHook(run, input) : haltAt(input);
    }
  }

  async #begin(input: HookInput & { prompt: string }): Promise<HookOutput> {
    await this.#turn;
    const next = this.#nextStep();
    this.#turn = this.#host
      .supervise({
        state: input.session_id,
        prompt: input.prompt,
        model: this.#model,
        plansOnly: input.permission_mode === "plan",
        run: (host, followUp, news) => this.#startRun(host, { kind: "run", followUp, news }),
        showRepair: (message) => this.#messages.push(`aos: ${message}`),
      })
      .then(
        (ending) => this.#step.resolve({ kind: "ended", ending }),
        (error: unknown) => this.#step.resolve({ kind: "refused", reason: messageOf(error) }),
      );
    const step = await next;
    if (step.kind !== "run") return { decision: "block", reason: printable(noticeOf(step)) };
    const additionalContext = step.news && writeNote({ replaces: false, text: step.news });
    return { hookSpecificOutput: { hookEventName: "UserPromptSubmit", additionalContext } };
  }

  #startRun(host: RunHost, step: Step): AgentRun {
    const { cwd, env } = this.#spec;
    const contextWindow = this.#catalogModel(this.#model)?.contextWindow ?? 0;
    const tools = new ToolHooks(host, {
      cwd,
      home: homeOf(env),
      contextWindow,
      workerTools: [],
      skipsOwnPrompts: false,
    });
    const { promise: finished, resolve } = Promise.withResolvers<RunEnd>();
    const run: Run = {
      host,
      tools,
      isReplying: true,
      steering: [],
      end: (end) => {
        if (this.#run !== run) return;
        this.#run = undefined;
        tools.stop();
        for (const message of run.steering) message.deliver(false);
        resolve(end);
      },
    };
    this.#run = run;
    this.#leaveGateway = this.#gateway.use(host.gatewayToken, tools);
    host.report({ type: "reply.started" });
    this.#step.resolve(step);
    return {
      finished,
      steer: (text) =>
        new Promise((deliver) => (this.#run === run ? run.steering.push({ text, deliver }) : deliver(false))),
      abort: () => {
        if (this.#run !== run) return;
        // No hook can interrupt Claude Code, so it stops at its next one.
        void this.#nextStep().then((last) => this.#messages.push(noticeOf(last)));
        run.end({ kind: "settled" });
      },
    };
  }

  async #toolHook(run: Run, input: ToolHookInput): Promise<HookOutput> {
    const isOwn = input.agent_id === undefined;
    const [call] = input.hook_event_name === "PostToolBatch" ? input.tool_calls : [input];
    if (isOwn && run.isReplying) {
      run.isReplying = false;
      const { text, usage } = await readReply(input.transcript_path, call?.tool_use_id);
      if (text) run.host.report({ type: "text", text });
      run.host.report({ type: "reply.ended", stop: "tool_calls", usage });
    }
    const output = await run.tools.answer(input);
    if (this.#run !== run) {
      await this.#turn;
      return haltAt(input);
    }
    if (!isOwn || input.hook_event_name !== "PostToolBatch") return output;
    this.#nextReply(run);
    const notes = takeSteering(run).map((text) => writeNote({ replaces: false, text }));
    const additionalContext = [output.hookSpecificOutput?.additionalContext, ...notes].filter(Boolean).join("\n");
    return {
      hookSpecificOutput: { hookEventName: "PostToolBatch", additionalContext: additionalContext || undefined },
    };
  }

  async #stop(run: Run, input: HookInput & { last_assistant_message?: string }): Promise<HookOutput> {
    const text = input.last_assistant_message ?? "";
    if (input.hook_event_name === "StopFailure") run.host.report({ type: "reply.ended", stop: "error", error: text });
    else {
      run.host.report({ type: "text", text });
      // The gateway counts the usage of its own models.
      const { usage } = this.#catalogModel(this.#model) ? {} : await readReply(input.transcript_path);
      run.host.report({ type: "reply.ended", stop: "stop", usage });
      if (run.steering.length > 0) {
        this.#nextReply(run);
        return { decision: "block", reason: takeSteering(run).join("\n\n") };
      }
    }
    if (this.#run !== run) return {};
    const next = this.#nextStep();
    run.end({ kind: "settled" });
    const step = await next;
    if (step.kind === "run") return { decision: "block", reason: step.followUp };
    if (step.kind === "ended" && step.ending.outcome === "done") return {};
    this.#messages.push(noticeOf(step));
    this.onEarlyEnd?.(printable(noticeOf(step)));
    return {};
  }

  #nextReply(run: Run): void {
    run.isReplying = true;
    run.host.report({ type: "reply.started" });
  }

  #nextStep(): Promise<Step> {
    this.#step = Promise.withResolvers();
    return this.#step.promise;
  }

  #catalogModel(name: string): AgentModel | undefined {
    return this.#host.models().find((model) => modelName(model) === name);
  }
}

function takeSteering(run: Run): string[] {
  return run.steering.splice(0).map((message) => {
    message.deliver(true);
    return message.text;
  });
}

/** Ends Claude Code's work on a turn that the worker has ended. */
function haltAt({ hook_event_name: hookEventName }: ToolHookInput): HookOutput {
  const halt = { continue: false, stopReason: "aos has ended this turn." } as const;
  if (hookEventName !== "PreToolUse") return halt;
  return {
    ...halt,
    hookSpecificOutput: { hookEventName, permissionDecision: "deny", permissionDecisionReason: NO_TURN },
  };
}

function noticeOf(step: Step): string {
  if (step.kind === "refused") return step.reason;
  return step.kind === "ended" ? `${STATE_LABELS[step.ending.outcome]}. ${step.ending.notice}` : "";
}
