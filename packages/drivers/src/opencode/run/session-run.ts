import { type Environment, messageOf } from "@aos/protocol";
import type { AttachedImage, HookedCall, HookVerdict, OpenCodeEvent, ToolResult } from "@aos/protocol";
import { fitOutput } from "@aos/protocol/agents";
import type { AgentRun, RunEnd, RunHost } from "../../driver.ts";
import type { Instance } from "../server/instance.ts";
import { describeError, Replies } from "./replies.ts";
import { ToolCalls } from "./tool-calls.ts";

/** How long OpenCode gets to stop by itself. It gives a command three seconds before it kills that. */
const ABORT_PATIENCE_MS = 5000;

export interface SessionContext {
  sessionID: string;
  env: Environment;
  instructions?: string;
  /** 0 if it is not known. */
  contextWindow: number;
  /** The fields that each message of this run carries: the model, the agent and the tools. */
  message: object;
}

/** One OpenCode session from a prompt until it is idle again, with its subagents. */
export class SessionRun implements AgentRun {
  readonly context: SessionContext;
  readonly host: RunHost;
  readonly calls: ToolCalls;
  readonly replies = new Replies();
  readonly finished: Promise<RunEnd>;
  /** OpenCode did not stop when it was told to. */
  stuck = false;
  readonly #instance: Instance;
  readonly #end = Promise.withResolvers<RunEnd>();
  readonly #stopped = new AbortController();
  /** Messages that were steered in, and that no request has carried yet. */
  readonly #unread = new Set<string>();
  readonly #read = new Set<string>();
  #steering: Promise<unknown> = Promise.resolve();
  #phase: "starting" | "busy" | "idle" | "over" = "starting";
  /** The user said no in one of OpenCode's own dialogs, which ends its turn. */
  #declined = false;

  constructor(instance: Instance, context: SessionContext, host: RunHost) {
    this.#instance = instance;
    this.context = context;
    this.host = host;
    this.calls = new ToolCalls(instance, host, this.#stopped.signal);
    instance.runs.set(context.sessionID, this);
    this.finished = this.#end.promise.then(async (end) => {
      await this.calls.reported();
      return end;
    });
  }

  get isStopped(): boolean {
    return this.#stopped.signal.aborted;
  }

  /** With no text, the model is only asked again. */
  prompt(text?: string, images: AttachedImage[] = []): void {
    this.#phase = "starting";
    this.#send("prompt_async", text, { images }).catch((error: unknown) => this.#fail(messageOf(error)));
  }

  steer(text: string): Promise<boolean> {
    if (this.#phase === "idle" || this.isStopped) return Promise.resolve(false);
    const store = async (): Promise<boolean> => {
      const { info } = (await this.#send("message", text, { noReply: true })) as { info: { id: string } };
      this.#unread.add(info.id);
      return true;
    };
    const stored = this.#steering.then(store).catch(() => false);
    this.#steering = stored;
    return stored;
  }

  abort(): void {
    if (this.isStopped) return;
    this.#stopped.abort();
    // Before it is busy there is nothing to stop yet, and OpenCode would start all the same.
    if (this.#phase === "busy") this.#instance.abortSession(this.context.sessionID);
    const timer = setTimeout(() => {
      this.stuck = true;
      this.end({ kind: "settled" });
    }, ABORT_PATIENCE_MS);
    void this.#end.promise.then(() => clearTimeout(timer));
  }

  end(end: RunEnd): void {
    this.#phase = "over";
    this.#stopped.abort();
    for (const [sessionID, run] of this.#instance.runs) if (run === this) this.#instance.runs.delete(sessionID);
    this.#end.resolve(end);
  }

  /** A request of this session is about to carry these messages. */
  carries(sessionID: string, userMessages: string[]): void {
    if (sessionID === this.context.sessionID) for (const id of userMessages) this.#read.add(id);
  }

  /** After a compaction OpenCode tells the model to go on, even if that had given its final answer. */
  resumes(sessionID: string): boolean {
    return sessionID !== this.context.sessionID || this.replies.stop !== "stop" || this.#hasUnread;
  }

  async beforeTool(call: HookedCall): Promise<HookVerdict> {
    const earlier = call.tool === "task" && call.args.task_id;
    if (typeof earlier === "string" && earlier) {
      // OpenCode would take up any session that the model names. For an unknown one it starts a new subagent.
      const url = `/session/${encodeURIComponent(earlier)}`;
      const session = (await this.#instance.api("GET", url).catch(() => undefined)) as
        | { parentID?: string }
        | undefined;
      if (session && session.parentID !== call.sessionID)
        return { kind: "refused", reason: "That task_id is not one of your subagents." };
      if (session) this.#instance.runs.set(earlier, this);
    }
    return this.calls.before(call);
  }

  /** Gives the text that the model is to see instead of a finished call's. */
  async afterTool({ sessionID, callID, tool, ok, output }: HookedCall & ToolResult): Promise<string | undefined> {
    // The worker goes by what the model really gets to see of a file.
    const fitted = fitOutput(tool, output, this.context.contextWindow);
    const text = (await this.calls.after(sessionID, callID, { ok, output: fitted })) ?? fitted;
    return text === output ? undefined : text;
  }

  handle(sessionID: string, event: OpenCodeEvent): void {
    const { type, properties } = event;
    if (type === "permission.asked") void this.calls.answer(sessionID, properties).catch(() => undefined);
    if (type === "message.part.updated" && properties.part.state?.status === "error") {
      this.calls.failed(sessionID, properties.part);
    }
    if (sessionID !== this.context.sessionID) return this.host.report({ type: "alive" });

    const translated = this.replies.translate(event);
    if (translated) this.host.report(translated);
    if (translated?.type === "reply.started") this.#declined = false;
    if (type === "permission.replied" && properties.reply === "reject") {
      this.#declined ||= !this.calls.answered(properties.requestID);
    }
    if (type === "question.rejected") this.#declined = true;
    // A prompt that OpenCode can't take, as for an unknown agent, never makes it busy or idle.
    if (type === "session.error" && this.#phase === "starting" && properties.error) {
      this.#fail(describeError(properties.error));
    }
    if (type === "session.status") this.#statusChanged(properties.status.type === "idle");
  }

  /** OpenCode lets the folder go. After a last reply that is no interruption, even if word of its idleness is yet to come. */
  leave(): void {
    const { isOpen, stop } = this.replies;
    const hasAnswered = !isOpen && stop !== undefined && stop !== "tool_calls";
    if (this.#phase !== "idle" && !(this.#phase === "busy" && hasAnswered)) return this.end({ kind: "interrupted" });
    this.#phase = "idle";
    this.#unread.clear();
    this.#settle();
  }

  #statusChanged(isIdle: boolean): void {
    if (!isIdle && this.#phase === "starting") {
      this.#phase = "busy";
      if (this.isStopped) this.#instance.abortSession(this.context.sessionID);
    }
    // After an error or an abort it is idle twice: once before the reply is closed, and once after.
    if (isIdle && this.#phase === "busy" && !this.replies.isOpen) {
      this.#phase = "idle";
      void this.#steering.then(() => this.#settle());
    }
  }

  #settle(): void {
    if (this.#phase !== "idle") return;
    const { stop, error } = this.replies;
    if (this.isStopped) return this.end({ kind: "settled" });
    const interrupted = stop === "aborted" || error?.name === "MessageAbortedError" || this.#declined;
    if (interrupted && this.#instance.setup.terminal) return this.end({ kind: "interrupted" });
    if (error) return this.#fail(describeError(error));
    if (stop !== "stop" || !this.#hasUnread) return this.end({ kind: "settled" });
    // The message came after OpenCode's last look for one.
    this.#unread.clear();
    this.prompt();
  }

  get #hasUnread(): boolean {
    return !this.#unread.isSubsetOf(this.#read);
  }

  #send(
    route: string,
    text: string | undefined,
    { images = [], ...more }: { images?: AttachedImage[]; noReply?: true } = {},
  ): Promise<unknown> {
    const parts = text === undefined ? [] : [{ type: "text", text }, ...images.map(filePart)];
    const body = { ...this.context.message, ...more, parts };
    return this.#instance.api("POST", `/session/${this.context.sessionID}/${route}`, body);
  }

  #fail(reason: string): void {
    this.end({ kind: "failed", message: `OpenCode could not go on: ${reason}` });
  }
}

function filePart({ name, mimeType, data }: AttachedImage): object {
  return { type: "file", mime: mimeType, filename: name, url: `data:${mimeType};base64,${data}` };
}
