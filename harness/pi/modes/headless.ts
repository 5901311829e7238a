import { subscribe } from "node:diagnostics_channel";
import type { ChildProcess } from "node:child_process";
import { existsSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { AgentEvent, PiRun, RunEnd } from "@aos/protocol";
import { messageOf, modelName } from "@aos/protocol/client";
import type { AgentSession, ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { translateEvent } from "../events.ts";
import { type Bindings, type Harness, watchSessions } from "../harness.ts";
import { importPiPaths } from "../installed-pi.ts";
import { chooseTools } from "../tools/choose-tools.ts";
import { Conversations } from "./conversations.ts";
import { answerCutCalls } from "./cut-calls.ts";
import { keepUnread, steer } from "./steer.ts";
import { writeSystemPrompt } from "./system-prompt.ts";

interface RunState {
  started: boolean;
  aborted: boolean;
  /** Settles once the model is at work, or the run is over. */
  underWay: PromiseWithResolvers<void>;
}

/** Takes the worker's prompts one by one, for any conversation. Gives this mode's part of the extension. */
export function serveWorker(harness: Harness): (extension: ExtensionAPI) => void {
  const { worker } = harness;
  const conversations = new Conversations(harness);
  const booted = Promise.withResolvers<void>();
  const report = (event: AgentEvent): void => {
    if (harness.run) worker.tell("pi.event", event);
  };
  let queue: Promise<unknown> = booted.promise;
  let current: RunState | undefined;

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  }

  function follow(session: AgentSession, bindings: Bindings): Bindings {
    conversations.bind(bindings);
    session.subscribe((event) => {
      if (event.type === "agent_start") noteStart(session);
      const translated = translateEvent(event);
      if (translated) report(translated);
    });
    return withoutDialogs(bindings, (text) => report({ type: "notice", text }));
  }

  function noteStart(session: AgentSession): void {
    // An extension may start a run of its own at any time, which nobody would supervise.
    if (!current || !harness.run || current.aborted) return void session.abort();
    current.started = true;
    current.underWay.resolve();
    worker.tell("pi.started", { sessionFile: session.sessionFile ?? "" });
  }

  async function work(run: PiRun, own: RunState): Promise<RunEnd> {
    const session = await conversations.open(run.workspace, run.sessionFile);
    // Pi itself refuses to start without an extension, which may be a safeguard. A warm Pi would carry on.
    const [broken] = session.resourceLoader.getExtensions().errors;
    if (broken) throw new Error(`Pi could not load the extension ${broken.path}: ${broken.error}`);
    Object.assign(harness, { run, gatewayToken: run.gatewayToken });
    if (run.sessionFile && !existsSync(run.sessionFile)) {
      report({
        type: "notice",
        text: `Pi's record of this session is gone (${run.sessionFile}), so it starts afresh.`,
      });
    }
    const model = session.modelRuntime.getModel(run.model.provider, run.model.id);
    if (!model)
      throw new Error(`Pi has no model ${modelName(run.model)}. ${session.modelRuntime.getError() ?? ""}`.trim());
    if (!session.model || modelName(session.model) !== modelName(model)) await session.setModel(model);
    if (own.aborted) return { kind: "settled" };
    answerCutCalls(session);
    const images = run.images.map(({ mimeType, data }) => ({ type: "image" as const, mimeType, data }));
    await session.prompt(run.prompt, { source: "rpc", images });
    // A command may have sent a message without waiting for the answer.
    if (!own.started) await setImmediate();
    await session.waitForIdle();
    keepUnread(session);
    return { kind: own.started ? "settled" : "handled" };
  }

  watchSessions(harness, follow, () => {
    conversations.noteLoaded();
    booted.resolve();
  });
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    // It has no pid yet.
    queueMicrotask(() => {
      if (child.pid && current?.started) worker.tell("pi.spawned", { pid: child.pid });
    });
  });
  worker.closed.addEventListener("abort", () => process.kill(process.pid, "SIGTERM"));
  worker.serve({
    "pi.prepare": (workspace) =>
      inTurn(async () => {
        await Promise.all([conversations.open(workspace), importPiPaths()]);
      }),
    "pi.run"(run) {
      const own: RunState = { started: false, aborted: false, underWay: Promise.withResolvers() };
      current = own;
      return inTurn(() => work(run, own))
        .catch((error: unknown): RunEnd => ({ kind: "failed", message: messageOf(error) }))
        .finally(() => {
          Object.assign(harness, { run: undefined, gatewayToken: "" });
          current = undefined;
          own.underWay.resolve();
          harness.session?.clearQueue();
          conversations.leave();
        });
    },
    async "pi.steer"({ text }) {
      await current?.underWay.promise;
      return steer(harness.session, text);
    },
    "pi.abort"() {
      if (current) current.aborted = true;
      harness.session?.clearQueue();
      void harness.session?.abort();
    },
  });

  return (extension) => {
    chooseTools(extension, harness);
    writeSystemPrompt(extension, harness);
  };
}

/** Nobody is there to answer an extension's dialog, so each is cancelled at once. */
function withoutDialogs(bindings: Bindings, notify: (text: string) => void): Bindings {
  if (!bindings.uiContext) return bindings;
  const cancel =
    <Answer>(answer: Answer) =>
    (title: string): Promise<Answer> => {
      notify(`A Pi extension asked "${title}". Nobody can answer here, so it was cancelled.`);
      return Promise.resolve(answer);
    };
  const dialogs = {
    select: cancel(undefined),
    input: cancel(undefined),
    editor: cancel(undefined),
    confirm: cancel(false),
  };
  return {
    ...bindings,
    uiContext: { ...bindings.uiContext, ...dialogs, notify },
    onError: ({ extensionPath, error }) => notify(`The Pi extension ${extensionPath} failed: ${error}`),
  };
}
