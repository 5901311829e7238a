import { type AGUIEvent, EventType } from "@ag-ui/core";
import { type EventOf, type SessionEvent, STATE_LABELS } from "@aos/protocol";

/** Turns one turn's events into those of an AG-UI run. */
export class RunTranslator {
  readonly #run: { threadId: string; runId: string };
  /** The message that is being streamed. */
  #open: { kind: "text" | "reasoning"; messageId: string } | undefined;
  /** A model may use one call id twice, and a client needs each to be unique in its thread. */
  readonly #toolCallIds = new Map<string, string>();

  constructor(threadId: string, runId: string) {
    this.#run = { threadId, runId };
  }

  start(sessionId: string): AGUIEvent[] {
    return [{ type: EventType.RUN_STARTED, ...this.#run }, custom("session", { sessionId })];
  }

  translate(event: SessionEvent): AGUIEvent[] {
    // A member's words and calls are not the assistant's own.
    if (event.parentCallId !== undefined) return this.#passOn(event);
    switch (event.type) {
      case "text":
      case "reasoning":
        return this.#append(event);
      case "tool.started":
        return [...this.#closeMessage(), ...this.#call(event)];
      case "tool.finished":
        return this.#result(event);
      case "message":
      case "attempt.started":
        return [...this.#closeMessage(), ...this.#passOn(event)];
      case "turn.ended":
        return [...this.#closeMessage(), ...this.#end(event)];
      default:
        return this.#passOn(event);
    }
  }

  /** `aos.usage` comes once, with the turn's total. */
  #passOn(event: SessionEvent): AGUIEvent[] {
    return event.type === "usage" ? [] : [custom(event.type, event)];
  }

  #append(event: EventOf<"text" | "reasoning">): AGUIEvent[] {
    const { type: kind, text: delta } = event;
    if (delta === "") return [];
    const events = this.#open?.kind === kind ? [] : this.#closeMessage();
    const messageId = this.#open?.messageId ?? idOf(event);
    if (!this.#open && kind === "text")
      events.push({ type: EventType.TEXT_MESSAGE_START, messageId, role: "assistant" });
    if (!this.#open && kind === "reasoning") {
      events.push(
        { type: EventType.REASONING_START, messageId },
        { type: EventType.REASONING_MESSAGE_START, messageId, role: "reasoning" },
      );
    }
    this.#open = { kind, messageId };
    const type = kind === "text" ? EventType.TEXT_MESSAGE_CONTENT : EventType.REASONING_MESSAGE_CONTENT;
    return [...events, { type, messageId, delta }];
  }

  #closeMessage(): AGUIEvent[] {
    if (!this.#open) return [];
    const { kind, messageId } = this.#open;
    this.#open = undefined;
    if (kind === "text") return [{ type: EventType.TEXT_MESSAGE_END, messageId }];
    return [
      { type: EventType.REASONING_MESSAGE_END, messageId },
      { type: EventType.REASONING_END, messageId },
    ];
  }

  #call(event: EventOf<"tool.started">): AGUIEvent[] {
    const toolCallId = idOf(event);
    this.#toolCallIds.set(event.callId, toolCallId);
    return [
      { type: EventType.TOOL_CALL_START, toolCallId, toolCallName: event.tool, metadata: { callId: event.callId } },
      { type: EventType.TOOL_CALL_ARGS, toolCallId, delta: JSON.stringify(event.input ?? {}) },
      { type: EventType.TOOL_CALL_END, toolCallId },
    ];
  }

  #result(event: EventOf<"tool.finished">): AGUIEvent[] {
    const toolCallId = this.#toolCallIds.get(event.callId);
    if (toolCallId === undefined) return this.#passOn(event);
    const { ok, output: content } = event;
    return [
      { type: EventType.TOOL_CALL_RESULT, messageId: idOf(event), toolCallId, role: "tool", content, metadata: { ok } },
    ];
  }

  #end(ending: EventOf<"turn.ended">): AGUIEvent[] {
    const { outcome, reason, notice, usage } = ending;
    return [
      custom("turn.ended", ending),
      custom("usage", usage),
      outcome === "done"
        ? { type: EventType.RUN_FINISHED, ...this.#run, result: ending }
        : { type: EventType.RUN_ERROR, code: reason ?? outcome, message: notice ?? STATE_LABELS[outcome] },
    ];
  }
}

function custom(name: string, value: unknown): AGUIEvent {
  return { type: EventType.CUSTOM, name: `aos.${name}`, value };
}

function idOf({ sessionId, seq }: SessionEvent): string {
  return `${sessionId}-${seq}`;
}
