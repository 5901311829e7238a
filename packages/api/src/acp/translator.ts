import type { SessionUpdate } from "@agentclientprotocol/sdk";
import { describeAttempt, endingLabel, type EventOf, restorationLabel, type SessionEvent } from "@aos/protocol";
import { ownStep, ToolCallView } from "./tool-calls.ts";
import { said } from "./view.ts";

interface Options {
  /** The editor has the prompt of a live turn already. */
  isReplay: boolean;
  showsNotices: boolean;
}

/** Turns a session's events into ACP's updates. */
export class Translator {
  readonly toolCalls: ToolCallView;
  readonly #options: Options;

  constructor(folder: string, options: Options) {
    this.toolCalls = new ToolCallView(folder);
    this.#options = options;
  }

  translate(event: SessionEvent): SessionUpdate[] {
    if (event.type === "tool.started") return this.toolCalls.start(event);
    if (event.type === "tool.finished") return this.toolCalls.finish(event);
    // Members work at once, so all but their steps would interleave.
    return event.parentCallId === undefined ? this.#translateOwn(event) : [];
  }

  #translateOwn(event: SessionEvent): SessionUpdate[] {
    switch (event.type) {
      case "turn.started":
        return this.#options.isReplay ? [fromUser(event.prompt)] : [];
      case "message":
        if (event.from === "user") return [fromUser(event.text)];
        return ownStep(event, "aos: Sent the model back to work.", { output: event.text });
      case "text":
        return [said(event.text)];
      case "reasoning":
        return [{ sessionUpdate: "agent_thought_chunk", content: { type: "text", text: event.text } }];
      case "approval.requested":
        return this.toolCalls.hold(event);
      case "approval.answered":
        return this.toolCalls.release(event);
      case "repair":
        return ownStep(event, `aos: ${event.message}`);
      case "attempt.started":
        return ownStep(event, `aos: Attempt ${event.attempt}, on ${event.model}`, { output: describeAttempt(event) });
      case "compacted":
        return ownStep(event, "Compacted the conversation to fit the window.");
      case "restored":
        return ownStep(event, `aos: ${restorationLabel(event)}`, { output: event.warnings.join("\n") });
      case "check":
        return ownStep(event, `Check: ${event.command}`, event);
      case "verdict":
        return ownStep(event, `Analyst: ${event.verdict}`, { output: [...event.reasons, ...event.missing].join("\n") });
      case "usage":
        return usageOf(event);
      case "notice":
        return [this.#warn(event.text)];
      case "turn.ended":
        return [...this.toolCalls.abandon(), ...event.warnings.map((text) => this.#warn(text)), ...earlyEnd(event)];
      default:
        return [];
    }
  }

  #warn(text: string): SessionUpdate {
    if (this.#options.showsNotices) return { sessionUpdate: "notice", severity: "warning", title: text };
    return aside("aos", text);
  }
}

function fromUser(text: string): SessionUpdate {
  return { sessionUpdate: "user_message_chunk", content: { type: "text", text } };
}

function usageOf({ inputTokens, outputTokens, contextWindow: size }: EventOf<"usage">): SessionUpdate[] {
  return size === undefined ? [] : [{ sessionUpdate: "usage_update", used: inputTokens + outputTokens, size }];
}

/** This goes into the conversation, since not every editor shows a stop reason, and none keeps it. */
function earlyEnd(ending: EventOf<"turn.ended">): SessionUpdate[] {
  const { outcome, reason, notice } = ending;
  if (outcome === "done") return [];
  return [aside(endingLabel(ending) + (reason ? ` (${reason})` : ""), notice ?? "")];
}

/** A quotation, to set it apart from the model's words. It may quote a server or a model, and must stay text. */
function aside(heading: string, text: string): SessionUpdate {
  const lines = text.replaceAll(/[\\<[]/g, String.raw`\$&`).split(/\r\n?|\n/);
  return said(`\n\n> **${heading}:** ${lines.join("  \n> ")}\n\n`);
}
