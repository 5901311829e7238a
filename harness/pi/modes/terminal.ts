import type { PiTurnStep, RestoreCommand } from "@aos/protocol";
import { printable } from "@aos/protocol/agents";
import { ConnectionLost, EXIT, messageOf, modelName, restorationLabel, STATE_LABELS } from "@aos/protocol/client";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { translateEvent } from "../events.ts";
import { type Bindings, type Harness, watchSessions } from "../harness.ts";
import { steer } from "./steer.ts";

/** Reports the turns that the user begins in Pi's own interface. Gives this mode's part of the extension. */
export function superviseTerminal(harness: Harness): (extension: ExtensionAPI) => void {
  const { worker, setup } = harness;
  const ownToken = harness.gatewayToken;
  let stage: "idle" | "running" | "following_up" | "refused" = "idle";
  let stoppedByWorker = false;
  let ui: Bindings["uiContext"];

  function follow(step: PiTurnStep, context: ExtensionContext): void {
    if ("gatewayToken" in step) {
      harness.gatewayToken = step.gatewayToken;
      if (step.followUp === undefined) return;
      stage = "following_up";
      return void harness.session?.sendUserMessage(step.followUp);
    }
    const endedEarly = "ending" in step && step.ending.outcome === "ended_early";
    if ("refusal" in step) show(step.refusal, context);
    else if (endedEarly || stoppedByWorker)
      show(`${STATE_LABELS[step.ending.outcome]}. ${step.ending.notice}`, context);
    if (endedEarly && !context.hasUI) process.exitCode = EXIT.ended_early;
    harness.gatewayToken = ownToken;
    stage = "idle";
    stoppedByWorker = false;
  }

  async function restore(request: Omit<RestoreCommand, "state">, context: ExtensionContext): Promise<void> {
    try {
      const restored = await worker.ask("pi.restore", { ...request, state: stateOf(context) });
      show([restorationLabel(restored), ...restored.warnings].join("\n"), context, "info");
    } catch (error) {
      show(messageOf(error), context);
    }
  }

  watchSessions(harness, (session, bindings) => {
    ui = bindings.uiContext;
    session.subscribe((event) => {
      if (event.type === "agent_start" && (stage === "refused" || stoppedByWorker)) void session.abort();
      const translated = stage === "running" && translateEvent(event);
      if (translated) worker.tell("pi.event", translated);
    });
    return bindings;
  });
  worker.serve({
    "pi.steer": ({ text }) => Promise.resolve(stage === "running" && steer(harness.session, text)),
    "pi.showRepair": ({ message }) => ui?.notify(printable(`aos: ${message}`), "info"),
    "pi.abort"() {
      stoppedByWorker = stage !== "idle";
      if (stoppedByWorker) void harness.session?.abort();
    },
  });

  return (extension) => {
    extension.registerMarkdownTransformer(printable);
    extension.registerCommand("undo", {
      description: "Put back the files that the latest turn changed (--force: also if they changed since)",
      handler: (args, context) => restore({ action: "undo", force: args.trim() === "--force" }, context),
    });
    extension.registerCommand("redo", {
      description: "Take back the latest /undo",
      handler: (_, context) => restore({ action: "redo", force: false }, context),
    });
    // Otherwise Pi asks, as it always does.
    extension.on("project_trust", ({ cwd }) => ({
      trusted: setup.terminal?.trusted && cwd === setup.workspace.cwd ? "yes" : "undecided",
    }));
    extension.on("before_agent_start", async (event, context) => {
      const isNewTurn = stage !== "following_up";
      stage = "running";
      if (!isNewTurn) return undefined;
      const state = stateOf(context);
      const prompt = "prompt" in event ? event.prompt : "";
      const model = context.model ? modelName(context.model) : "";
      const step = await worker.ask("pi.turnBegan", { state, prompt, model }).catch(asRefusal);
      follow(step, context);
      if (!("gatewayToken" in step)) stage = "refused";
      const news = "news" in step && step.news;
      return news ? { message: { customType: "aos", content: news, display: false } } : undefined;
    });
    // Pi waits for this hook, and then runs a message that was sent from it. So `pi -p` too sees a turn to its end.
    extension.on("agent_settled", async ({ aborted }, context) => {
      const kind = aborted && !stoppedByWorker ? "interrupted" : "settled";
      if (stage === "running") follow(await worker.ask("pi.runEnded", { kind }).catch(asRefusal), context);
      else stage = "idle";
    });
    extension.on("session_shutdown", () => {
      if (stage === "running") worker.tell("pi.runEnded", { kind: "interrupted" });
      stage = "idle";
    });
  };
}

function stateOf({ sessionManager }: ExtensionContext): string {
  return sessionManager.getSessionFile() ?? sessionManager.getSessionId();
}

function asRefusal(error: unknown): PiTurnStep {
  const remedy = error instanceof ConnectionLost ? " Quit, and go on with `aos pi --continue`." : "";
  return { refusal: messageOf(error) + remedy };
}

function show(notice: string, context: ExtensionContext, level: "info" | "warning" = "warning"): void {
  if (context.hasUI) context.ui.notify(printable(notice), level);
  else console.error(printable(notice));
}
