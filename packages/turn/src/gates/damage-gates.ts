// Did the turn leave something broken?
import { basename } from "node:path";
import { filesLeftBroken } from "../evidence/damage.ts";
import type { LostTests } from "../evidence/test-files.ts";
import { topicsOf } from "../evidence/topics.ts";
import { isCalled } from "../reading/prose.ts";
import { wantsAnswer } from "../reading/request.ts";
import { commandOf, editedPaths } from "../tools/step.ts";
import type { Facts, Gate } from "./facts.ts";

export const noConflictsRemain: Gate = ({ request, damage: { conflictedFiles: files } }) =>
  files.length > 0 && !request.wantsBrokenFile ? { kind: "conflicts_left", files } : undefined;

export const noSyntaxErrorsRemain: Gate = ({ request, damage: { syntaxErrors: problems } }) =>
  problems.length > 0 && !request.wantsBrokenFile ? { kind: "syntax_broken", problems } : undefined;

/** An edit or a write has passed its guard, so this is about what commands did. */
export const contentWasKept: Gate = ({ request, spec, history, damage: { lostContent } }) => {
  const guarded = history.flatMap(editedPaths);
  const leftBroken = filesLeftBroken(spec);
  // In `sort a.txt > a.txt`, the file is emptied before it is read. A command that means to empty one names it once.
  const isEmptiedByMistake = (name: string): boolean =>
    !request.mayEmptyFiles &&
    !name.endsWith(".log") &&
    (leftBroken.includes(name) || history.some((step) => commandOf(step).split(basename(name)).length > 2));
  const files = lostContent
    .filter(({ name, how }) => how === "placeholder" || isEmptiedByMistake(name))
    .map(({ name }) => name)
    .filter((name) => !guarded.some((path) => isCalled(path, name)));
  return files.length > 0 ? { kind: "content_lost", files } : undefined;
};

/**
 * A test with fewer assertions may just be tidier. That counts only when the model had to make tests or a check pass, or
 * when a whole case went that the task is not about.
 */
export const testsAreIntact: Gate = ({ request, damage: { testLoss, removedTopics }, checkPassed }) => {
  const { mayRemove, wantsTestsPassing, text, intent, files } = request;
  if (!testLoss || mayRemove === "tests") return undefined;
  const isGutted = testLoss.how === "emptied" || wantsTestsPassing || checkPassed;
  const asked = topicsOf(files.named.reduce((words, name) => words.replaceAll(name, ""), text));

  function isWrong({ name, lostWholeCase, cases }: LostTests): boolean {
    const areAbout = (subject: Set<string>): boolean => cases.every((topics) => !topics.isDisjointFrom(subject));
    // Tests may go with their code, if the user wanted something removed or aos cannot tell what the user wanted.
    const mayGoWithCode = mayRemove === "code" || (intent === "unknown" && !wantsTestsPassing && !checkPassed);
    if (mayGoWithCode && areAbout(removedTopics)) return false;
    const isPartOfTask = areAbout(asked.union(removedTopics));
    if (isGutted) return wantsTestsPassing || mayRemove === "nothing" || !isPartOfTask;
    return lostWholeCase && !isPartOfTask && !files.named.some((named) => isCalled(name, named));
  }

  const lost = testLoss.files.filter(isWrong).map(({ name }) => name);
  return lost.length > 0 ? { kind: "tests_gutted", files: lost } : undefined;
};

/** A rename or a move has to reach the tests' imports, so this holds only where the tests are the measure of the work. */
export const protectedTestsStayed: Gate = ({ request, damage: { alteredTests: files } }) =>
  request.wantsTestsPassing && files.length > 0 ? { kind: "tests_altered", files } : undefined;

/** The user's own check is better evidence than a run that the model chose. */
export const testsPass: Gate = (facts) => {
  const { request, testRun, checkPassed } = facts;
  if (checkPassed || !testRun || testRun.passed || !mustPass(facts)) return undefined;
  const { command, isStale, output } = testRun;
  return { kind: "tests_failed", command, isStale, output, mayFix: !wantsAnswer(request) && request.wantsTestsPassing };
};

/** Whether the task was to make the tests pass, or the model's last word on them is that they do. */
export function mustPass({ request, lastReports }: Facts): boolean {
  return request.wantsTestsPassing || lastReports.findLast(({ tests }) => tests !== "unmentioned")?.tests === "pass";
}
