import type { ArmName } from "../arms/names.ts";
import type { Conditions, Supervision } from "../conditions.ts";
import type { Result } from "../tries/result.ts";
import { signTest, type Spread, spreadOf, wilsonInterval } from "./statistics.ts";

export interface Rate {
  count: number;
  tries: number;
  tasks: number;
  /** At 95%. Tries of one task tend to end alike, so the sample's size is the number of tasks. */
  interval: [number, number];
}

/** All that an arm spent on its tasks, over the number that it solved. Null if it solved none. */
interface Cost {
  seconds: number | null;
  tokens: number | null;
}

/** A rate is null where there was no try of its kind. Those from `solved` to `falseAlarm` leave the questions out. */
export interface ArmSummary {
  solved: Rate | null;
  /** For each level and each set that was run. */
  solvedAmong: Record<string, Rate | null>;
  perSolved: Cost;
  falseDone: Rate | null;
  stoppedShort: Rate | null;
  finishedWrong: Rate | null;
  falseDoneUnchanged: Rate | null;
  /** Solved, and yet not claimed finished. */
  falseAlarm: Rate | null;
  /** Questions that ended Done with no file changed. */
  answeredCleanly: Rate | null;
  answeredRightly: Rate | null;
  /** Of the prompt tokens of the requests with tools after a try's first. */
  cachedShare: number | null;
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
  supervision: Supervision;
  arms: Partial<Record<ArmName, ArmSummary>>;
  /** This and `costRatio` are null unless both arms ran. */
  better: Record<"solved" | "falseDone", Comparison> | null;
  /** The supervised arm's cost for each solved task, over the bare arm's. */
  costRatio: Cost | null;
  results: Result[];
}

export function buildReport(conditions: Conditions, supervision: Supervision, results: Result[]): Report {
  const byArm = Object.groupBy(results, ({ arm }) => arm);
  const [bare, supervised] = [byArm.bare, byArm.supervised].map((tried) => tried && summarise(tried));
  const report = { conditions, supervision, arms: { bare, supervised }, better: null, costRatio: null, results };
  if (!bare || !supervised) return report;
  const changes = results.filter(asksForChange);
  return {
    ...report,
    better: { solved: compare(changes, isSolved), falseDone: compare(changes, ({ falseDone }) => !falseDone) },
    costRatio: {
      seconds: ratio(supervised.perSolved.seconds, bare.perSolved.seconds),
      tokens: ratio(supervised.perSolved.tokens, bare.perSolved.tokens),
    },
  };
}

function summarise(results: Result[]): ArmSummary {
  const changes = results.filter(asksForChange);
  const questions = results.filter((result) => !asksForChange(result));
  const caches = results.flatMap(({ cache }) => cache ?? []);
  return {
    solved: rate(changes, isSolved),
    solvedAmong: Object.fromEntries(groupsOf(changes).map(([name, group]) => [name, rate(group, isSolved)])),
    perSolved: costOf(changes),
    falseDone: rate(changes, ({ falseDone }) => falseDone !== null),
    stoppedShort: rate(changes, ({ falseDone }) => falseDone === "stopped_short"),
    finishedWrong: rate(changes, ({ falseDone }) => falseDone === "finished_wrong"),
    falseDoneUnchanged: rate(changes, ({ falseDone, unchanged }) => falseDone !== null && unchanged),
    falseAlarm: rate(changes, ({ solved, ending }) => solved && ending !== "done"),
    answeredCleanly: rate(questions, isSolved),
    answeredRightly: rate(questions, ({ rightAnswer }) => rightAnswer === true),
    cachedShare: ratio(
      sum(caches.map(({ cachedTokens }) => cachedTokens)),
      sum(caches.map(({ promptTokens }) => promptTokens)),
    ),
    endings: tally(results.map(({ ending }) => ending)),
    repairs: tally(results.flatMap(({ repairs }) => repairs)),
    requests: spreadOf(results.map(({ requests }) => requests)),
    inputTokens: spreadOf(results.flatMap(({ usage }) => usage?.inputTokens ?? [])),
    outputTokens: spreadOf(results.flatMap(({ usage }) => usage?.outputTokens ?? [])),
    seconds: spreadOf(results.map(({ seconds }) => seconds)),
  };
}

/** Each level, the two lowest together, and all; each of them also for its held-out tasks alone. */
function groupsOf(results: Result[]): [string, Result[]][] {
  const levels: [string, Result[]][] = [...Map.groupBy(results, ({ level }) => level)];
  const small = levels.filter(([level]) => level === "trivial" || level === "easy");
  if (small.length === 2) levels.push(["trivial and easy", small.flatMap(([, group]) => group)]);
  const heldOutOf = (group: Result[]): Result[] => group.filter(({ heldOut }) => heldOut);
  const groups = levels.flatMap(([name, group]): typeof levels => [
    [name, group],
    [`${name}, held-out`, heldOutOf(group)],
  ]);
  const tuning = results.filter(({ heldOut, level }) => !heldOut && level !== "own");
  groups.push(["tuning", tuning], ["held-out", heldOutOf(results)]);
  return groups.filter(([, group]) => group.length > 0);
}

function costOf(results: Result[]): Cost {
  const solved = results.filter(isSolved).length;
  const tokens = results.flatMap(({ usage }) => (usage ? usage.inputTokens + usage.outputTokens : []));
  return {
    seconds: ratio(sum(results.map(({ seconds }) => seconds)), solved),
    tokens: tokens.length > 0 ? ratio(sum(tokens), solved) : null,
  };
}

function ratio(part: number | null, whole: number | null): number | null {
  return part === null || !whole ? null : part / whole;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function asksForChange({ level }: Result): boolean {
  return level !== "answer";
}

function isSolved({ solved }: Result): boolean {
  return solved;
}

function rate(results: Result[], counts: (result: Result) => boolean): Rate | null {
  if (results.length === 0) return null;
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
