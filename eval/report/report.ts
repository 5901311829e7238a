import type { ArmName } from "../arms/arm.ts";
import type { Conditions } from "../conditions.ts";
import type { Result } from "../tries/result.ts";
import { signTest, type Spread, spreadOf, wilsonInterval } from "./statistics.ts";

export interface Rate {
  count: number;
  tries: number;
  tasks: number;
  /** At 95%. Tries of one task tend to end alike, so the sample's size is the number of tasks. */
  interval: [number, number];
}

export interface ArmSummary {
  solved: Rate;
  /** For each level and each set that was run. */
  solvedAmong: Record<string, Rate>;
  falseDone: Rate;
  stoppedShort: Rate;
  finishedWrong: Rate;
  /** Solved, and yet not claimed finished. */
  falseAlarm: Rate;
  endings: Record<string, number>;
  repairs: Record<string, number>;
  requests: Spread | null;
  inputTokens: Spread | null;
  outputTokens: Spread | null;
  seconds: Spread | null;
}

/** On how many tasks each arm did better, and the sign test's p. */
export interface Comparison extends Record<ArmName, number> {
  p: number;
}

export interface Report {
  conditions: Conditions;
  arms: Record<ArmName, ArmSummary>;
  better: Record<"solved" | "falseDone", Comparison>;
  results: Result[];
}

export function buildReport(conditions: Conditions, results: Result[]): Report {
  const { bare = [], supervised = [] } = Object.groupBy(results, ({ arm }) => arm);
  return {
    conditions,
    arms: { bare: summarise(bare), supervised: summarise(supervised) },
    better: { solved: compare(results, isSolved), falseDone: compare(results, ({ falseDone }) => !falseDone) },
    results,
  };
}

function summarise(results: Result[]): ArmSummary {
  const groups = [
    ...Map.groupBy(results, ({ level }) => level),
    ...Map.groupBy(results, ({ heldOut }) => (heldOut ? "held-out" : "tuning")),
  ];
  return {
    solved: rate(results, isSolved),
    solvedAmong: Object.fromEntries(groups.map(([name, group]) => [name, rate(group, isSolved)])),
    falseDone: rate(results, ({ falseDone }) => falseDone !== null),
    stoppedShort: rate(results, ({ falseDone }) => falseDone === "stopped_short"),
    finishedWrong: rate(results, ({ falseDone }) => falseDone === "finished_wrong"),
    falseAlarm: rate(results, ({ solved, ending }) => solved && ending !== "done"),
    endings: tally(results.map(({ ending }) => ending)),
    repairs: tally(results.flatMap(({ repairs }) => repairs)),
    requests: spreadOf(results.map(({ requests }) => requests)),
    inputTokens: spreadOf(results.flatMap(({ usage }) => usage?.inputTokens ?? [])),
    outputTokens: spreadOf(results.flatMap(({ usage }) => usage?.outputTokens ?? [])),
    seconds: spreadOf(results.map(({ seconds }) => seconds)),
  };
}

function isSolved({ solved }: Result): boolean {
  return solved;
}

function rate(results: Result[], counts: (result: Result) => boolean): Rate {
  const count = results.filter(counts).length;
  const tasks = new Set(results.map(({ task }) => task)).size;
  return { count, tries: results.length, tasks, interval: wilsonInterval(count / results.length, tasks) };
}

function compare(results: Result[], isGood: (result: Result) => boolean): Comparison {
  const leads = [...Map.groupBy(results.filter(isGood), ({ task }) => task).values()].map((good) =>
    good.reduce((lead, { arm }) => lead + (arm === "supervised" ? 1 : -1), 0),
  );
  const supervised = leads.filter((lead) => lead > 0).length;
  const bare = leads.filter((lead) => lead < 0).length;
  return { bare, supervised, p: signTest(supervised, bare) };
}

function tally(names: string[]): Record<string, number> {
  return Object.fromEntries([...Map.groupBy(names, String)].map(([name, { length }]) => [name, length]));
}
