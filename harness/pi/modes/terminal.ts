import type { PiTurnStep } from "@aos/protocol";
import { messageOf, modelName } from "@aos/protocol/client";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { translateEvent } from "../events.ts";
import { type Harness, watchSessions } from "../harness.ts";
import { steer } from "./headless.ts";

/** Reports the turns that the user begins in Pi's own interface. Gives this mode's part of the extension. */
export function superviseTerminal(harness: Harness): (extension: ExtensionAPI) => void {
  const { worker } = harness;
  const ownToken = harness.gatewayToken;
  let stage: "idle" | "running" | "following_up" | "refused" = "idle";
  let stoppedByWorker = false;

  function follow(step: PiTurnStep, context: ExtensionContext): void {
    if ("gatewayToken" in step) {
      harness.gatewayToken = step.gatewayToken;
      stage = step.followUp === undefined ? "running" : "following_up";
      if (step.followUp !== undefined) void harness.session?.sendUserMessage(step.followUp);
      return;
    }
    harness.gatewayToken = ownToken;
    stage = "idle";
    const notice = "refusal" in step ? step.refusal : step.ending.outcome === "ended_early" && step.ending.notice;
    if (!notice) return;
    if (context.hasUI) context.ui.notify(notice, "warning");
    else console.error(notice);
  }

  const refuse = (error: unknown): PiTurnStep => ({ refusal: messageOf(error) });

  watchSessions(harness, (session, bindings) => {
    session.subscribe((event) => {
      if (event.type === "agent_start" && (stage === "refused" || stoppedByWorker)) void session.abort();
      const translated = stage === "running" && translateEvent(event);
      if (translated) worker.tell("pi.event", translated);
    });
    return bindings;
  });
  worker.serve({
    "pi.steer": ({ text }) => Promise.resolve(stage === "running" && steer(harness.session, text)),
    "pi.abort"() {
      stoppedByWorker = stage !== "idle";
      if (stoppedByWorker) void harness.session?.abort();
    },
  });

  return (extension) => {
    extension.on("before_agent_start", async (event, context) => {
      if (stage === "following_up") return void (stage = "running");
      const state = context.sessionManager.getSessionFile() ?? context.sessionManager.getSessionId();
      const prompt = "prompt" in event ? event.prompt : "";
      const model = context.model ? modelName(context.model) : "";
      follow(await worker.ask("pi.turnBegan", { state, prompt, model }).catch(refuse), context);
      if (stage === "idle") stage = "refused";
      return undefined;
    });
    // Pi waits for this hook, and then runs a message that was sent from it. So `pi -p` too sees a turn to its end.
    extension.on("agent_settled", async ({ aborted }, context) => {
      const kind = aborted && !stoppedByWorker ? "interrupted" : "settled";
      stoppedByWorker = false;
      if (stage === "running") follow(await worker.ask("pi.runEnded", { kind }).catch(refuse), context);
      else stage = "idle";
    });
  };
}
