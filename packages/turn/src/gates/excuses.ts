// The grounds on which a change may rightly be missing.
import { isCalled } from "../reading/prose.ts";
import { commandOf, editedPaths } from "../tools/step.ts";
import type { Facts } from "./facts.ts";

const SEARCHES = /\b(?:grep|rg) /;

/** After a follow-up, the model says that no change is needed. */
export function hasAnswered({ allReports, report }: Facts): boolean {
  return allReports.length > 1 && report.saysNothingIsNeeded;
}

/** The model says that nothing needs changing, it has grounds to, and no fact speaks against it. */
export function needsNoChange(facts: Facts): boolean {
  const { report, allReports, filesEdited, values, history, spec } = facts;
  if (!report.saysNothingIsNeeded || report.claim !== "none" || values === "absent") return false;
  const contradictsItself =
    filesEdited.length === 0 && allReports.some(({ claim, givesUp }) => claim !== "none" || givesUp);
  // Two kinds of failed step count as looking: a search that finds nothing, and a missed edit, which shows the file.
  const hasLooked = history.some(
    (step) => step.kind === "ran" && (step.ok || step.call.action.kind === "edit" || SEARCHES.test(commandOf(step))),
  );
  const hasGrounds = hasLooked || values === "present" || facts.checkPassed || !spec.isFirst;
  return hasGrounds && !contradictsItself;
}

/** The tests that were to pass do, or each file to be created already held what was asked for or written. */
export function isAlreadyAsAsked(facts: Facts): boolean {
  const { request, checkPassed, testRun, values } = facts;
  if (request.wantsTestsPassing && request.files.edited.length === 0) return checkPassed || testRun?.passed === true;
  const written = facts.history.flatMap(editedPaths);
  const { created } = request.files;
  if (created.length === 0) return false;
  return values === "present" || created.every((name) => written.some((path) => isCalled(path, name)));
}
