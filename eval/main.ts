import { join, resolve } from "node:path";
import { Refusal } from "@aos/protocol";
import { conditionsOf, supervisionOf } from "./conditions.ts";
import { chooseConfinement } from "./confinement/consent.ts";
import { parseOptions, selectTasks } from "./options.ts";
import { describeResult, renderReport } from "./report/render.ts";
import { buildReport } from "./report/report.ts";
import { findSubject } from "./subject.ts";
import { TASKS } from "./tasks/index.ts";
import { readOwnTasks } from "./tasks/own-tasks.ts";
import type { Result } from "./tries/result.ts";
import { ResultFolder } from "./tries/result-folder.ts";
import { runTry } from "./tries/run-try.ts";

async function main(signal: AbortSignal): Promise<void> {
  const options = parseOptions(process.argv);
  const { arms, tasksFrom } = options;
  // npm runs a script in the checkout, and says here where the user was.
  const typedIn = process.env.INIT_CWD ?? "";
  const tasks = selectTasks(tasksFrom === undefined ? TASKS : readOwnTasks(resolve(typedIn, tasksFrom)), options);
  const subject = await findSubject(options.model, options.agent, process.env);
  const conditions = conditionsOf(options, subject);
  const supervision = supervisionOf(options, subject);
  const confined = await chooseConfinement(options.unconfined);
  const usualName = `${conditions.model}-${conditions.agent}`.replaceAll(/[^\w.-]+/g, "-");
  const out = resolve(typedIn, options.out ?? join(import.meta.dirname, "results", usualName));
  const folder = new ResultFolder(out, conditions, supervision);

  const seeds = Array.from({ length: options.seeds }, (_, index) => index + 1);
  // The arms take turns to go first, since the second finds the server's prompt cache warm.
  const plan = seeds.flatMap((seed) =>
    tasks.flatMap((task, index) => ((seed + index) % 2 ? arms : arms.toReversed()).map((arm) => ({ task, seed, arm }))),
  );
  const results: Result[] = [];
  for (const next of plan) {
    process.stderr.write(`[${results.length + 1}/${plan.length}] ${next.task.id}, seed ${next.seed}, ${next.arm}: `);
    const kept = options.fresh ? undefined : folder.find(next);
    const result =
      kept ?? (await folder.save(next, await runTry(next, { subject, conditions, supervision, confined, signal })));
    console.error(describeResult(result) + (kept ? " (from an earlier run)" : ""));
    results.push(result);
  }

  const report = buildReport(conditions, supervision, results);
  await folder.saveReport(report);
  console.log(options.json ? JSON.stringify(report) : `\n${renderReport(report)}`);
  console.error(`\nThe report and the transcripts are in ${out}.`);
}

const stopping = new AbortController();
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => stopping.abort());
try {
  await main(stopping.signal);
} catch (error) {
  const stopped = stopping.signal.aborted;
  if (!stopped && !(error instanceof Refusal)) throw error;
  console.error(stopped ? "Stopped. Run the same command to resume." : (error as Refusal).message);
  process.exitCode = stopped ? 130 : 2;
}
