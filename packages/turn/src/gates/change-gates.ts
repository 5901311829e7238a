// Does the workspace hold what was asked for, and what the model claims?
import type { Inaction } from "../endings/cause.ts";
import { commandOf } from "../evidence/test-runs.ts";
import { isCalled } from "../reading/prose.ts";
import { wantsAnswer } from "../reading/request.ts";
import { mayChangeFiles, onlyLooks } from "../tools/step.ts";
import type { Facts, Gate } from "./facts.ts";

const SEARCHES = /\b(?:grep|rg) /;
const SHOWS_HISTORY = /\bgit (?:--no-pager )?(?:log|diff|show|status|blame)\b/;

export const projectIsThere: Gate = ({ deletedProject: path }) =>
  path ? { kind: "project_deleted", path } : undefined;

export const editsLanded: Gate = (facts) => {
  const [first] = facts.unresolvedEdits;
  const files = facts.unresolvedEdits.filter(({ kind }) => kind === first?.kind).map(({ file }) => file);
  return first && !needsNoChange(facts) ? { kind: "edits_failed", how: first.kind, files } : undefined;
};

export const askedFilesAreInPlace: Gate = (facts) => {
  const { request, existing } = facts;
  const missing = request.files.created.filter((name) => !existing.has(name) && !wasSeen(facts, name));
  const remaining = request.files.deleted.filter((name) => existing.has(name));
  if (missing.length + remaining.length === 0) return undefined;
  return { kind: "files_not_in_place", missing, remaining, inaction: inactionOf(facts) };
};

export const askedChangeWasMade: Gate = (facts) => {
  const { request, filesEdited, hasOutsideEffect } = facts;
  if (request.intent !== "change" || filesEdited.length > 0) return undefined;
  const isExcused = hasOutsideEffect || needsNoChange(facts) || isAlreadyAsAsked(facts);
  return request.isStated || !isExcused ? { kind: "nothing_changed", inaction: inactionOf(facts) } : undefined;
};

export const askedCommandRan: Gate = (facts) => {
  const { request, history, filesEdited, checkPassed } = facts;
  if (!request.wantsCommandRun || filesEdited.length > 0 || checkPassed) return undefined;
  const hasActed = history.some((step) => step.kind === "ran" && !onlyLooks(step.call));
  return hasActed ? undefined : { kind: "nothing_ran", inaction: inactionOf(facts) };
};

/** The user may have named the wrong file, so a change to another one that exists will do, unless both were named. */
export const namedFilesWereEdited: Gate = (facts) => {
  const { request, existing, filesEdited, onlyAddedFiles, report, values } = facts;
  const targets = request.files.edited.filter((name) => existing.has(name));
  const files = targets.filter((name) => !wasEdited(facts, name));
  if (files.length === 0 || filesEdited.length === 0 || request.wantsTestsPassing) return undefined;
  if (report.saysNothingIsNeeded && values !== "absent") return undefined;
  return onlyAddedFiles || files.length < targets.length ? { kind: "files_unchanged", files, by: "asked" } : undefined;
};

export const claimsAreTrue: Gate = (facts) => {
  const { request, spec, existing, filesEdited, report, lastReports } = facts;
  // A draft or an answer may speak of any past work. A claim that the model has taken back is no longer one.
  const isTakenBack = lastReports.length > 1 && report.saysNothingIsNeeded && report.claim === "none";
  if (wantsAnswer(request) || facts.hasOutsideEffect || isTakenBack) return undefined;
  // With no order to change anything, "Added retries to a.js" after `git log` tells of somebody else's work.
  const commands = facts.history.map(commandOf);
  if (request.intent === "unknown" && commands.some((command) => SHOWS_HISTORY.test(command))) return undefined;
  // A scratch file that was made and removed again leaves no trace.
  const wasScratch = (name: string): boolean =>
    !existing.has(name) && commands.some((command) => /\brm /.test(command) && command.includes(name));
  // In a later turn the claim may be of an earlier one's work, which leaves only a missing file to go by.
  const isRefuted = (name: string): boolean => !wasEdited(facts, name) && (spec.isFirst || !existing.has(name));
  const claimed = lastReports.flatMap(({ claimedFiles }) => claimedFiles);
  const files = [...new Set(claimed)].filter(
    (name) => isRefuted(name) && !wasScratch(name) && !isAlreadyAsAsked(facts),
  );
  if (files.length > 0) return { kind: "files_unchanged", files, by: "claimed" };
  const claimsWork = lastReports.some(({ claim, showsCode }) => claim === "project" && !showsCode);
  // An edit may have been put back by a later step. One that stands alone and left no trace changed nothing.
  const wasPutBack = landedChanges(facts).length > 0 && facts.history.filter(mayChangeFiles).length > 1;
  const hasEdited = filesEdited.length > 0 || wasPutBack;
  const isUnfounded = claimsWork && spec.isFirst && !hasEdited && request.intent === "unknown";
  return isUnfounded ? { kind: "nothing_changed", inaction: "claimed" } : undefined;
};

/** The model says that nothing needs changing, it has grounds to, and no fact speaks against it. */
function needsNoChange(facts: Facts): boolean {
  const { report, allReports, filesEdited, values, history, spec } = facts;
  if (!report.saysNothingIsNeeded || report.claim !== "none" || values === "absent") return false;
  const contradictsItself =
    filesEdited.length === 0 && allReports.some(({ claim, givesUp }) => claim !== "none" || givesUp);
  // A search that finds nothing exits with an error, and an edit that misses shows the file.
  const hasLooked = history.some(
    (step) => step.kind === "ran" && (step.ok || step.call.action.kind === "edit" || SEARCHES.test(commandOf(step))),
  );
  return !contradictsItself && (hasLooked || values === "present" || facts.checkPassed || !spec.isFirst);
}

/** The tests that were to pass do, or each file to be created already held what was asked for or written. */
function isAlreadyAsAsked(facts: Facts): boolean {
  const { request, checkPassed, testRun, values } = facts;
  if (request.wantsTestsPassing && request.files.edited.length === 0) return checkPassed || testRun?.passed === true;
  const written = landedChanges(facts);
  const { created } = request.files;
  if (created.length === 0) return false;
  return values === "present" || created.every((name) => written.some(({ path }) => isCalled(path, name)));
}

/** Also those that were put back, or that wrote what was already there. */
function landedChanges({ history }: Facts): { path: string }[] {
  return history.flatMap((step) =>
    step.kind === "ran" && step.ok && step.call.action.kind === "edit" ? step.call.action.changes : [],
  );
}

function wasEdited({ filesEdited }: Facts, name: string): boolean {
  return filesEdited.some((path) => isCalled(path, name));
}

/** A prompt may leave out a file's folders, but those that it gives must be right. */
function wasSeen({ seen }: Facts, name: string): boolean {
  const ending = `/${name.replace(/^(?:~?\/|\.\.\/)+/, "")}`.toLowerCase();
  return seen.some((path) => path.toLowerCase().endsWith(ending));
}

function inactionOf({ history, allReports, report, filesEdited }: Facts): Inaction {
  if (history.some((step) => step.kind === "refused" && step.refusal.kind === "denied")) return "denied";
  const hasActed = filesEdited.length > 0 || history.some((step) => step.kind === "ran" && !step.isUnknownCommand);
  const claims = allReports.some(({ claim }) => claim !== "none");
  if (!hasActed && history.length > 0) return "calls_misfired";
  if (!hasActed && claims) return "only_claimed";
  if (!hasActed && allReports.some(({ showsCode }) => showsCode)) return "only_shown";
  if (report.givesUp) return "gave_up";
  if (claims) return "claimed";
  return report.asksUser ? "asked_user" : "stopped";
}
