import type { Ending, Verdict } from "@aos/protocol";
import type { Objection } from "./endings/cause.ts";
import { warningsOn } from "./endings/warnings.ts";
import { reportsFailure, testCommandIn } from "./evidence/test-runs.ts";
import { mustPass } from "./gates/damage-gates.ts";
import type { Facts } from "./gates/facts.ts";
import { AFTER_CHECK, BEFORE_CHECK, firstObjection } from "./gates/gates.ts";
import type { TurnPorts } from "./ports.ts";
import { ownLines } from "./reading/prose.ts";

/** The work is Done unless there is an objection. */
export interface Examination extends Partial<Pick<Ending, "verifiedBy" | "warnings">> {
  objection?: Objection;
  /** The analyst's, if one was asked. */
  verdict?: Verdict;
}

/** Judges the work once the model has stopped, with the cheapest evidence first. */
export async function examine(found: Facts, ports: TurnPorts): Promise<Examination> {
  const early = firstObjection(BEFORE_CHECK, found);
  if (early) return { objection: early };

  const check = await ports.check();
  if (check?.kind === "denied") return { objection: { ...check, kind: "check_denied" } };
  if (check?.kind === "failed") return { objection: { ...check, kind: "check_failed" } };

  const facts = check ? { ...found, checkPassed: true } : await withFreshTestRun(found, ports);
  const objection = firstObjection(AFTER_CHECK, facts);
  if (objection || ports.halt.isDecided) return { objection };

  const review = await ports.review();
  if (review?.kind === "no_verdict") return { objection: { kind: "analyst_silent", notice: review.notice } };
  const verdict = review?.verdict;
  if (verdict && verdict.verdict !== "done") return { objection: { kind: "analyst_objects", verdict }, verdict };

  const why = ports.halt.isDecided ? undefined : await ports.deliver(facts.filesEdited);
  if (why !== undefined) return { objection: { kind: "undelivered", why }, verdict };
  const verifiedBy = [...(check ? ["check" as const] : []), ...(verdict ? ["analyst" as const] : [])];
  return { verdict, verifiedBy, warnings: warningsOn(facts) };
}

/** A model often changes the code after its last test run, or makes none. A fresh run tells how the tests stand. */
async function withFreshTestRun(facts: Facts, ports: TurnPorts): Promise<Facts> {
  const { testRun, request } = facts;
  if (!mustPass(facts) || (!testRun && !request.wantsTestsPassing)) return facts;
  const command = testRun ? testRun.repeat : testCommandIn(ownLines(request.text).join("\n"));
  const result = command && (await ports.runTests(command));
  if (!command || !result) return facts;
  const output = result.kind === "failed" ? result.output : undefined;
  if (!testRun && output !== undefined && !reportsFailure(output)) return facts;
  return { ...facts, testRun: { command, passed: result.kind === "passed", isStale: false, output } };
}
