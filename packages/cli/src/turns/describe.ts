import type { Approval, Ending, SessionState, Verdict } from "@aos/protocol";
import { count, endingLabel, STATE_LABELS } from "@aos/protocol/client";
import { compact, dotted, duration } from "../terminal/format.ts";
import { oneLine, plain, visible, visibleLine } from "../terminal/safe-text.ts";
import { indent, marked, type Paint, paintDiff, type Palette, paragraph, style } from "../terminal/style.ts";

const QUESTION_ROWS = 4;
const TAB = " ".repeat(8);

const STATE_MARKS: Record<SessionState, [string, Paint]> = {
  idle: ["○", style.dim],
  queued: ["○", style.dim],
  working: ["●", style.accent],
  needs_approval: ["?", style.warning],
  done: ["✓", style.good],
  ended_early: ["✗", style.bad],
  stopped: ["■", style.warning],
};

const VERDICTS: Record<Verdict["verdict"], string> = {
  continue: "more to do",
  done: "done",
  blocked: "blocked",
  needs_you: "needs you",
};

export function stateCell(state: SessionState): [string, Paint] {
  const [mark, paint] = STATE_MARKS[state];
  return [`${mark} ${STATE_LABELS[state]}`, paint];
}

export function describeEnding(ending: Ending, elapsedMs?: number): string {
  const { outcome, reason, notice, steps, usage, verdict, branch, verifiedBy, warnings, model, attempts = 1 } = ending;
  const facts = dotted(
    reason,
    attempts > 1 && `attempt ${attempts}, on ${oneLine(model ?? "")}`,
    verdict && !verifiedBy.includes("analyst") && `analyst: ${VERDICTS[verdict.verdict]}`,
    steps.toolCalls > 0 && count(steps.toolCalls, "step"),
    steps.filesEdited.length > 0 && `${count(steps.filesEdited.length, "file")} edited`,
    branch && `branch ${oneLine(branch)}`,
    usage && `${compact(usage.inputTokens)} tokens in, ${compact(usage.outputTokens)} out`,
    elapsedMs !== undefined && duration(elapsedMs),
  );
  const [mark, paint] = STATE_MARKS[outcome];
  const head = style.bold(paint(`${mark} ${endingLabel(ending)}`)) + (facts && style.dim(` · ${facts}`));
  const cautions = warnings.map((warning) => marked(style.warning("!"), warning, "  "));
  return [head, ...cautions, ...(notice ? [paragraph(plain(notice))] : [])].join("\n");
}

export function describeVerdict({ verdict, reasons, missing }: Verdict): string {
  const points = [...reasons, ...missing.map((point) => `Missing: ${point}`)];
  const head = `${style.accent("◆")} Analyst: ${style.bold(VERDICTS[verdict])}`;
  return [head, ...points.map((point) => paragraph(oneLine(point)))].join("\n");
}

/** Shows all that would be allowed, however long. */
export function describeApproval({ title, why, detail, detailKind }: Approval, palette: Palette = style): string {
  const whole = visible(detail).replace(/\n$/, "");
  const isInTitle = detailKind === "command" && title.endsWith(` ${detail}`);
  const shown = isInTitle ? "" : whole;
  return [
    `${palette.warning("?")} ${palette.bold(visibleLine(title))}`,
    shown && indent(detailKind === "diff" ? paintDiff(shown, palette) : shown, palette.dim("  │ ")),
    overflowsScreen(shown) && palette.warning("  That is more than one screen: scroll up to read all of it."),
    palette.dim(paragraph(visibleLine(why))),
  ]
    .filter(Boolean)
    .join("\n");
}

export function describeWaitingApproval(sessionId: string, approval: Approval): string {
  return `${describeApproval(approval)}\n  Answer with ${style.accent(`aos approve ${sessionId}`)} [--always | --deny]`;
}

function overflowsScreen(text: string): boolean {
  const { rows, columns } = process.stderr;
  const heights = text.split("\n").map((line) => Math.ceil((line.replaceAll("\t", TAB).length + 4) / columns));
  return rows > 0 && heights.reduce((sum, height) => sum + height, QUESTION_ROWS) > rows;
}
