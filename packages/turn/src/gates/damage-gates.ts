// Did the turn leave something broken?
import { wantsAnswer } from "../reading/request.ts";
import type { Facts, Gate } from "./facts.ts";

export const noConflictsRemain: Gate = ({ request, damage: { conflictedFiles: files } }) =>
  files.length > 0 && !request.wantsBrokenFile ? { kind: "conflicts_left", files } : undefined;

export const noSyntaxErrorsRemain: Gate = ({ request, damage: { syntaxErrors: problems } }) =>
  problems.length > 0 && !request.wantsBrokenFile ? { kind: "syntax_broken", problems } : undefined;

/** A test with fewer assertions may just be tidier, so that counts only when the model had to make tests or a check pass. */
export const testsAreIntact: Gate = ({ request, damage: { testLoss }, checkPassed }) => {
  if (!testLoss || request.mayRemove === "tests") return undefined;
  if (request.mayRemove === "code" && !request.wantsTestsPassing) return undefined;
  const isGutted = testLoss.how === "emptied" || request.wantsTestsPassing || checkPassed;
  return isGutted ? { kind: "tests_gutted", files: testLoss.files } : undefined;
};

/** The user's own check is better evidence than a run that the model chose. */
export const testsPass: Gate = (facts) => {
  const { request, testRun, checkPassed } = facts;
  if (checkPassed || !testRun || testRun.passed || !mustPass(facts)) return undefined;
  const { command, isStale } = testRun;
  return { kind: "tests_failed", command, isStale, mayFix: !wantsAnswer(request) && request.wantsTestsPassing };
};

/** Whether the task was to make the tests pass, or the model's last word on them is that they do. */
export function mustPass({ request, lastReports }: Facts): boolean {
  return request.wantsTestsPassing || lastReports.findLast(({ tests }) => tests !== "unmentioned")?.tests === "pass";
}
