import type { SessionUpdate, ToolCallContent, ToolCallUpdate, ToolKind } from "@agentclientprotocol/sdk";
import { type Approval, type EventOf, fenced, type SessionEvent } from "@aos/protocol";
import { readHunks } from "./diffs.ts";

interface OpenStep {
  toolCallId: string;
  callId: string;
  parentCallId: string | undefined;
}

/** Turns tool steps and approvals into ACP's tool calls. */
export class ToolCallView {
  readonly #folder: string;
  #open: OpenStep[] = [];
  /** By approval: the tool call that shows it. One that is about no step has a tool call to itself. */
  readonly #approvals = new Map<string, { toolCallId: string; isOwn: boolean }>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  start(event: EventOf<"tool.started">): SessionUpdate[] {
    const { callId, parentCallId, title, tool: name, input: rawInput, edits, reads, searches } = event;
    const toolCallId = idOf(event);
    this.#open.push({ toolCallId, callId, parentCallId });
    const locations = [edits ?? reads ?? searches ?? []].flat().map((path) => ({ path }));
    const call = { toolCallId, title, name, kind: kindOf(event), rawInput, locations };
    return [{ sessionUpdate: "tool_call", status: "in_progress", ...call }];
  }

  finish({ callId, parentCallId, ok, output, diff, problems = [] }: EventOf<"tool.finished">): SessionUpdate[] {
    const step = this.#open.find((each) => each.callId === callId && each.parentCallId === parentCallId);
    if (!step) return [];
    this.#open = this.#open.filter((each) => each !== step);
    const change = diff ? this.#showDiff(diff) : { content: code(output) };
    const content = [...change.content, ...code(problems.join("\n"))];
    return [update({ toolCallId: step.toolCallId, status: ok ? "completed" : "failed", ...change, content })];
  }

  hold(event: EventOf<"approval.requested">): SessionUpdate[] {
    const step = this.#open.findLast(({ callId }) => callId === event.callId);
    const toolCallId = step?.toolCallId ?? idOf(event);
    this.#approvals.set(event.approvalId, { toolCallId, isOwn: !step });
    if (step) return [update({ toolCallId, status: "pending" })];
    return [{ sessionUpdate: "tool_call", toolCallId, title: event.title, kind: "other", status: "pending" }];
  }

  /** All that the user would allow. `hold` has seen the request. */
  toApprove(event: EventOf<"approval.requested">): ToolCallUpdate {
    const { approvalId, title, why, detail, detailKind } = event;
    const shown = detailKind === "diff" ? this.#showDiff(detail).content : code(detail);
    const toolCallId = this.#approvals.get(approvalId)?.toolCallId ?? idOf(event);
    return { toolCallId, title, kind: KIND_OF_DETAIL[detailKind], content: [...shown, ...code(why)] };
  }

  release({ approvalId, answer }: EventOf<"approval.answered">): SessionUpdate[] {
    const { toolCallId, isOwn } = this.#approvals.get(approvalId) ?? {};
    if (toolCallId === undefined) return [];
    if (answer === "deny" || answer === "cancelled") return [update({ toolCallId, status: "failed" })];
    return [update({ toolCallId, status: isOwn ? "completed" : "in_progress" })];
  }

  /** A turn that its worker died in has steps without a result, which an editor would show as running for ever. */
  abandon(): SessionUpdate[] {
    return this.#open.splice(0).map(({ toolCallId }) => update({ toolCallId, status: "failed" }));
  }

  #showDiff(diff: string): Pick<ToolCallUpdate, "locations"> & { content: ToolCallContent[] } {
    const hunks = readHunks(diff, this.#folder);
    if (hunks.length === 0) return { content: code(diff, "diff") };
    return {
      content: hunks.map((hunk) => ({ type: "diff", ...hunk.diff })),
      locations: hunks.map(({ location }) => location),
    };
  }
}

// Some clients allow a call by its kind alone, and guess one from the title where there is none. A read that aos asks
// about may hold keys, so it must not pass for a harmless one.
const KIND_OF_DETAIL: Record<Approval["detailKind"], ToolKind> = { command: "execute", diff: "edit", text: "other" };

/** What aos itself did is shown as a finished step, so that it is never taken for the model's words. */
export function ownStep(event: SessionEvent, title: string, { ok = true, output = "" } = {}): SessionUpdate[] {
  const status = ok ? "completed" : "failed";
  return [{ sessionUpdate: "tool_call", toolCallId: idOf(event), title, kind: "other", status, content: code(output) }];
}

/** A model may use one call id twice, and an editor needs each to be unique in its session. */
function idOf({ seq }: SessionEvent): string {
  return `step-${seq}`;
}

function kindOf({ edits, command, reads, searches }: EventOf<"tool.started">): ToolKind {
  if (edits) return "edit";
  if (command !== undefined) return "execute";
  if (reads !== undefined) return "read";
  return searches === undefined ? "other" : "search";
}

function update(change: ToolCallUpdate): SessionUpdate {
  return { sessionUpdate: "tool_call_update", ...change };
}

/** Editors render text as Markdown, so a tool's words go in a code block. */
function code(text: string, language?: string): ToolCallContent[] {
  return text.trim() ? [{ type: "content", content: { type: "text", text: fenced(text, language) } }] : [];
}
