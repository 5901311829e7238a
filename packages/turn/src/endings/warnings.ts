import { listed } from "@aos/protocol";
import type { Facts } from "../gates/facts.ts";
import { wantsAnswer } from "../reading/request.ts";

/** What the user should know of a turn that passed every gate. */
export function warningsOn(facts: Facts): string[] {
  const { request, report, filesEdited, testRun, checkPassed, damage, unresolvedEdits } = facts;
  const isUntested = report.tests === "pass" && !testRun && !checkPassed && !wantsAnswer(request);
  const lastRunFailed = testRun && !testRun.passed && !checkPassed;
  const warnings = [
    request.forbidsChange && filesEdited.length > 0 && `You asked for no change, but ${listed(filesEdited)} changed.`,
    report.givesUp !== undefined && !wantsAnswer(request) && `The model left something undone: "${report.givesUp}"`,
    isUntested && "The model says that the tests pass, but aos saw no test run.",
    lastRunFailed &&
      `The last test run, \`${testRun.command}\`, failed${testRun.isStale ? " before the last change" : ""}.`,
    damage.testLoss &&
      `There are fewer tests or assertions in ${listed(damage.testLoss.files.map(({ name }) => name))} than before.`,
    damage.syntaxErrors.length > 0 && `There is a new syntax error: ${damage.syntaxErrors[0]}`,
    damage.conflictedFiles.length > 0 && `There are conflict markers in ${listed(damage.conflictedFiles)}.`,
    unresolvedEdits.length > 0 &&
      `An edit of ${listed(unresolvedEdits.map(({ file }) => file))} failed, and the model says that it was not needed.`,
  ];
  return warnings.filter((warning) => typeof warning === "string");
}
