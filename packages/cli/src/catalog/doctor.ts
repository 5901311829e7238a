import type { Finding, ModelHealth, Output } from "@aos/protocol";
import { connect, count, HEALTH_DAYS } from "@aos/protocol/client";
import { dotted } from "../terminal/format.ts";
import { LiveOutput } from "../terminal/live-output.ts";
import { type JsonFlag, report } from "../terminal/output.ts";
import { plain } from "../terminal/safe-text.ts";
import { indent, marked, style } from "../terminal/style.ts";

const AREAS: Record<Finding["area"], string> = {
  agent: "Agents",
  config: "Settings",
  server: "Servers",
  model: "Models",
};
const MARKS: Record<Finding["level"], string> = {
  ok: style.good("✓"),
  warning: style.warning("!"),
  problem: style.bad("✗"),
};

export async function doctor({ json, ...query }: JsonFlag & { generate?: boolean; model?: string }): Promise<void> {
  const client = await connect();
  const progress = new LiveOutput(() => (json ? undefined : "Checking the agents, servers and models…"));
  const result = await client.call("doctor.run", query).finally(() => progress.close());
  report({ json }, result, () => describeCheckup(result));
}

function describeCheckup({ findings, health }: Output<"doctor.run">): string {
  const sections = Object.entries(AREAS).map(([area, title]) =>
    section(title, findings.filter((finding) => finding.area === area).map(describeFinding)),
  );
  const { problem = [], warning = [] } = Object.groupBy(findings, ({ level }) => level);
  const summary = dotted(
    problem.length > 0 && style.bad(count(problem.length, "problem")),
    warning.length > 0 && style.warning(count(warning.length, "warning")),
  );
  return [
    ...sections,
    section(`Repairs and early ends, in the last ${HEALTH_DAYS} days`, health.map(describeHealth)),
    summary || style.good("All is well."),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function section(title: string, entries: string[]): string {
  return entries.length > 0 ? [style.bold(title), ...entries].join("\n") : "";
}

// The fix is not wrapped, so that it can be copied whole.
function describeFinding({ level, subject, message, fix }: Finding): string {
  const text = marked(MARKS[level], withSubject(subject, message), "  ");
  return fix ? `${text}\n${indent(style.accent(`→ ${plain(fix)}`), "    ")}` : text;
}

/** Puts the subject first, unless the message has it as a word of its own and not only within an address. */
export function withSubject(subject: string, message: string): string {
  const asWord = new RegExp(String.raw`(?<![\w./])${RegExp.escape(subject)}(?!\.?\w)`, "i");
  return asWord.test(message) ? message : `${subject}: ${message}`;
}

function describeHealth({ model, turns, requests, repairs, earlyEnds, outages }: ModelHealth): string {
  const tally = (title: string, counts: Record<string, number>): string => {
    const entries = Object.entries(counts).toSorted(([, one], [, other]) => other - one);
    return `${title}: ${entries.map(([kind, times]) => `${kind} ×${times}`).join(", ") || "none"}`;
  };
  const head = `${model}: ${count(turns, "turn")}, ${count(requests, "request")}`;
  const lines = [head, tally("Repairs", repairs), tally("Early ends", earlyEnds), tally("Server failures", outages)];
  return marked(style.dim("•"), lines.join("\n"), "  ");
}
