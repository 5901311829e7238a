import type { EventOf, SessionEvent } from "@aos/protocol";
import { activityLine, describeAttempt, restorationLabel } from "@aos/protocol/client";
import { dotted } from "../terminal/format.ts";
import { LiveOutput } from "../terminal/live-output.ts";
import { oneLine, plain } from "../terminal/safe-text.ts";
import { columns, indent, marked, truncate, style } from "../terminal/style.ts";
import { describeEnding, describeVerdict } from "./describe.ts";

const FAILURE_LINES = 4;

/** Shows a session's events to a person, as they come. */
export class Transcript {
  readonly output = new LiveOutput(() => this.#activityText());
  /** The titles of the calls that are running. */
  readonly #running = new Map<string, string>();
  readonly #delegations = new Set<string>();
  #activity: EventOf<"activity"> | undefined;
  #thinking = false;
  #startedAt: number | undefined;
  readonly #showsPrompts: boolean;

  constructor({ showsPrompts }: { showsPrompts: boolean }) {
    this.#showsPrompts = showsPrompts;
  }

  show(event: SessionEvent): void {
    if (event.parentCallId) this.#announceDelegation(event.parentCallId);
    else this.#showOwn(event);
    this.#showStep(event);
  }

  showQueued(): void {
    this.#step({}, style.dim("○"), "Queued behind the session's running turn.");
  }

  /** What is shown only of the session itself. Members work at once, so their text would interleave. */
  #showOwn(event: SessionEvent): void {
    const { output } = this;
    switch (event.type) {
      case "turn.started": {
        this.#startedAt = event.at;
        const head = oneLine(dotted(event.agent, event.model, `${event.mode} mode`, `session ${event.sessionId}`));
        output.lines(style.dim(head), "head");
        if (this.#showsPrompts) output.lines(quoted(event.prompt), "head");
        return;
      }
      case "attempt.started":
        return this.#remark(event, style.accent("↻"), describeAttempt(event));
      case "activity":
        this.#activity = event;
        if (event.activity !== "streaming") output.endText();
        return;
      case "reasoning":
        this.#thinking = true;
        return;
      case "text":
        this.#thinking = false;
        return output.text(event.text);
      case "message":
        if (event.from === "user") output.lines(quoted(event.text), "head");
        return;
      case "verdict":
        return output.lines(describeVerdict(event), "verdict");
      case "turn.ended":
        this.#activity = undefined;
        for (const title of this.#running.values()) this.#step(event, style.warning("■"), title, "not finished");
        this.#running.clear();
        this.#delegations.clear();
        return output.lines(describeEnding(event, this.#startedAt && event.at - this.#startedAt), "ending");
      default:
    }
  }

  #showStep(event: SessionEvent): void {
    switch (event.type) {
      case "tool.started":
        this.#running.set(callKey(event), event.title);
        return;
      case "tool.finished": {
        const title = this.#running.get(callKey(event)) ?? "A tool step";
        this.#running.delete(callKey(event));
        this.#result(event, title, event.diff && changeSize(event.diff));
        for (const problem of event.problems ?? []) this.#remark(event, style.warning("!"), problem);
        return;
      }
      case "check":
        return this.#result(event, `Check: ${event.command}`);
      case "repair":
        return this.#remark(event, style.accent("↻"), event.message);
      case "notice":
        return this.#remark(event, style.warning("!"), event.text);
      case "restored":
        return this.#remark(event, style.accent("↶"), [restorationLabel(event), ...event.warnings].join(" "));
      case "compacted":
        return this.#remark(event, style.accent("↻"), "Compacted the conversation to fit the window.");
      case "message.queued":
        return this.#step(event, style.dim("○"), `Queued: ${event.text}`);
      case "message.withdrawn":
      case "message.unsent":
        return this.#step(event, style.warning("○"), `Not sent: ${event.text}`);
      case "member.ended":
        return this.output.lines(indent(describeEnding(event)), "steps");
      default:
    }
  }

  #announceDelegation(callId: string): void {
    if (this.#delegations.has(callId)) return;
    this.#delegations.add(callId);
    this.#step({}, style.accent("→"), this.#running.get(callId) ?? "Delegated work");
  }

  #result(event: EventOf<"tool.finished" | "check">, title: string, note?: string): void {
    this.#step(event, event.ok ? style.good("✓") : style.bad("✗"), title, note);
    if (event.ok) return;
    const lines = plain(event.output)
      .split("\n")
      .filter((line) => line.trim());
    const margin = `${marginOf(event)}  `;
    const shown = lines.length > FAILURE_LINES ? [lines[0] ?? "", "…", ...lines.slice(2 - FAILURE_LINES)] : lines;
    for (const line of shown) {
      this.output.lines(margin + style.dim(truncate(line, Math.min(columns(), 200) - margin.length)), "steps");
    }
  }

  #step(event: Nesting, mark: string, title: string, note = ""): void {
    const margin = marginOf(event);
    const fitted = truncate(oneLine(title), columns() - margin.length - note.length - 4);
    this.output.lines(`${margin}${mark} ${fitted}${note && `  ${style.dim(note)}`}`, "steps");
  }

  #remark(event: Nesting, mark: string, text: string): void {
    this.output.lines(marked(mark, text, marginOf(event)), "steps");
  }

  #activityText(): string | undefined {
    if (!this.#activity) return undefined;
    const line = activityLine(this.#activity, Date.now());
    const { activity } = this.#activity;
    if (activity === "streaming" && this.#thinking) return line.replace(/^.*…/, "Thinking…");
    return dotted(line, activity === "tool" && oneLine([...this.#running.values()].join(", ")).slice(0, 300));
  }
}

type Nesting = { parentCallId?: string | undefined };

/** Servers number their calls, so a member's id may equal its leader's. */
function callKey({ callId, parentCallId }: Nesting & { callId: string }): string {
  return parentCallId ? `${parentCallId} ${callId}` : callId;
}

function marginOf({ parentCallId }: Nesting): string {
  return parentCallId ? "  " : "";
}

function quoted(prompt: string): string {
  return style.bold(marked("›", truncate(prompt.trim(), 2000)));
}

function changeSize(diff: string): string {
  const hunks = diff.slice(Math.max(0, diff.search(/^@@/m)));
  return `+${hunks.match(/^\+(?!\+\+ )/gm)?.length ?? 0} −${hunks.match(/^-(?!-- )/gm)?.length ?? 0}`;
}
