import { count } from "@aos/protocol";
import { ARMS } from "../arms/names.ts";
import type { Supervision } from "../conditions.ts";
import type { Result } from "../tries/result.ts";
import type { ArmSummary, Comparison, Rate, Report } from "./report.ts";
import type { Spread } from "./statistics.ts";

const FALSE_DONE = { stopped_short: "false Done, stopped short", finished_wrong: "false Done, finished but wrong" };

export function describeResult(result: Result): string {
  const { ending, seconds } = result;
  return `${verdictOf(result)}${ending === "done" ? "" : `, ended with ${ending}`}, ${seconds} s`;
}

function verdictOf({ solved, falseDone, rightAnswer, unchanged }: Result): string {
  if (rightAnswer !== null) return `${rightAnswer ? "right" : "wrong"} answer${unchanged ? "" : ", changed files"}`;
  if (falseDone) return FALSE_DONE[falseDone];
  return solved ? "solved" : "not solved";
}

export function renderReport({ conditions, supervision, arms, better, costRatio, results }: Report): string {
  const summaries = ARMS.flatMap((name) => arms[name] ?? []);
  const row = (title: string, cell: (arm: ArmSummary) => string): string[] => [title, ...summaries.map(cell)];
  const namesIn = (field: "solvedAmong" | "endings" | "repairs"): string[] => [
    ...new Set(summaries.flatMap((arm) => Object.keys(arm[field]))),
  ];
  const allRows = [
    ["", ...ARMS.filter((name) => arms[name])],
    row("Solved", (arm) => rate(arm.solved)),
    ...namesIn("solvedAmong").map((name) => row(`  ${name}`, (arm) => rate(arm.solvedAmong[name]))),
    row("Seconds for each solved", (arm) => arm.perSolved.seconds?.toFixed(1) ?? ""),
    row("Tokens for each solved", (arm) => arm.perSolved.tokens?.toFixed(0) ?? ""),
    row("False Done", (arm) => rate(arm.falseDone)),
    row("  stopped short", (arm) => rate(arm.stoppedShort)),
    row("    with no file changed", (arm) => rate(arm.falseDoneUnchanged)),
    row("  finished but wrong", (arm) => rate(arm.finishedWrong)),
    row("Solved, but not Done", (arm) => rate(arm.falseAlarm)),
    row("Questions: Done, no file changed", (arm) => rate(arm.answeredCleanly)),
    row("Questions: right answer", (arm) => rate(arm.answeredRightly)),
    ...namesIn("endings").map((name) => row(`Ending: ${name}`, (arm) => String(arm.endings[name] ?? 0))),
    ...namesIn("repairs").map((name) => row(`Repair: ${name}`, (arm) => String(arm.repairs[name] ?? 0))),
    row("Requests", (arm) => spread(arm.requests)),
    row("Input tokens", (arm) => spread(arm.inputTokens)),
    row("Output tokens", (arm) => spread(arm.outputTokens)),
    row("Prompt from the cache", ({ cachedShare }) =>
      cachedShare === null ? "" : `${(cachedShare * 100).toFixed(1)}%`,
    ),
    row("Seconds", (arm) => spread(arm.seconds)),
  ];
  const rows = allRows.filter(([, ...cells]) => cells.some(Boolean));
  const widthOf = (column: number): number => Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
  const tasks = new Set(results.map(({ task }) => task)).size;
  const tries = results.length / summaries.length;
  const flags = flagsOf(supervision);
  return [
    `${conditions.model} on ${conditions.agent}: ${count(tasks, "task")}, ${tries} ${tries === 1 ? "try" : "tries"} in each arm`,
    ...(flags ? [`Supervised with ${flags}`] : []),
    "",
    ...rows.map((cells) => cells.map((cell, column) => cell.padEnd(widthOf(column))).join("   ")),
    "",
    ...(better
      ? [
          `Tasks solved more often: ${comparison(better.solved)}`,
          `Tasks with fewer false Done: ${comparison(better.falseDone)}`,
        ]
      : []),
    ...(costRatio
      ? [
          `For each solved task, supervised over bare: seconds ${times(costRatio.seconds)}, tokens ${times(costRatio.tokens)}`,
        ]
      : []),
    "In brackets: a share's 95% interval over the tasks, or the quartiles around a try's median.",
  ]
    .map((line) => line.trimEnd())
    .join("\n");
}

function flagsOf({ without, assist, check, attempts }: Supervision): string {
  const flags = [
    without.length > 0 && `--without ${without.join(",")}`,
    assist && `--assist ${assist}`,
    check && "--check",
    attempts > 1 && `--attempts ${attempts}`,
  ];
  return flags.filter(Boolean).join(" ");
}

function times(ratio: number | null): string {
  return ratio === null ? "unknown" : `${ratio.toFixed(2)}x`;
}

function rate(rated: Rate | null | undefined): string {
  if (!rated) return "";
  const { count: hits, tries, interval } = rated;
  const [share, low, high] = [hits / tries, ...interval].map((value) => Math.round(value * 100));
  return `${hits}/${tries}  ${share}% (${low}–${high})`;
}

function spread(values: Spread | null): string {
  if (!values) return "not reported";
  const [median, low, high, total] = [values.median, ...values.quartiles, values.total].map(Math.round);
  return `${median} (${low}–${high}), ${total} in all`;
}

function comparison({ bare, supervised, p }: Comparison): string {
  return `supervised ${supervised}, bare ${bare} (sign test, p = ${Number(p.toPrecision(2))})`;
}
