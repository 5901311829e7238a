import { ARMS } from "../arms/arm.ts";
import type { Result } from "../tries/result.ts";
import type { ArmSummary, Comparison, Rate, Report } from "./report.ts";
import type { Spread } from "./statistics.ts";

const FALSE_DONE = { stopped_short: "false Done, stopped short", finished_wrong: "false Done, finished but wrong" };

export function describeResult({ solved, falseDone, ending, seconds }: Result): string {
  const verdict = falseDone ? FALSE_DONE[falseDone] : solved ? "solved" : "not solved";
  return `${verdict}${ending === "done" ? "" : `, ended with ${ending}`}, ${seconds} s`;
}

export function renderReport({ conditions, arms, better }: Report): string {
  const row = (title: string, cell: (arm: ArmSummary) => string): string[] => [
    title,
    ...ARMS.map((name) => cell(arms[name])),
  ];
  const namesIn = (field: "solvedAmong" | "endings" | "repairs"): string[] => [
    ...new Set(ARMS.flatMap((name) => Object.keys(arms[name][field]))),
  ];
  const rows = [
    ["", ...ARMS],
    row("Solved", (arm) => rate(arm.solved)),
    ...namesIn("solvedAmong").map((name) => row(`  ${name}`, (arm) => rate(arm.solvedAmong[name]))),
    row("False Done", (arm) => rate(arm.falseDone)),
    row("  stopped short", (arm) => rate(arm.stoppedShort)),
    row("  finished but wrong", (arm) => rate(arm.finishedWrong)),
    row("Solved, but not Done", (arm) => rate(arm.falseAlarm)),
    ...namesIn("endings").map((name) => row(`Ending: ${name}`, (arm) => String(arm.endings[name] ?? 0))),
    ...namesIn("repairs").map((name) => row(`Repair: ${name}`, (arm) => String(arm.repairs[name] ?? 0))),
    row("Requests", (arm) => spread(arm.requests)),
    row("Input tokens", (arm) => spread(arm.inputTokens)),
    row("Output tokens", (arm) => spread(arm.outputTokens)),
    row("Seconds", (arm) => spread(arm.seconds)),
  ];
  const widthOf = (column: number): number => Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
  const { tasks, tries } = arms.bare.solved;
  return [
    `${conditions.model} on ${conditions.agent}: ${tasks} tasks, ${tries} tries in each arm`,
    "",
    ...rows.map((cells) => cells.map((cell, column) => cell.padEnd(widthOf(column))).join("   ")),
    "",
    `Tasks solved more often: ${comparison(better.solved)}`,
    `Tasks with fewer false Done: ${comparison(better.falseDone)}`,
    "In brackets: a share's 95% interval over the tasks, or the quartiles around a try's median.",
  ]
    .map((line) => line.trimEnd())
    .join("\n");
}

function rate(rated: Rate | undefined): string {
  if (!rated) return "";
  const { count, tries, interval } = rated;
  const [share, low, high] = [count / tries, ...interval].map((value) => Math.round(value * 100));
  return `${count}/${tries}  ${share}% (${low}–${high})`;
}

function spread(values: Spread | null): string {
  if (!values) return "not reported";
  const [median, low, high, total] = [values.median, ...values.quartiles, values.total].map(Math.round);
  return `${median} (${low}–${high}), ${total} in all`;
}

function comparison({ bare, supervised, p }: Comparison): string {
  return `supervised ${supervised}, bare ${bare} (sign test, p = ${Number(p.toPrecision(2))})`;
}
