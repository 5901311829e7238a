// Does the workspace hold what was asked for, and what the model claims?
import type { Inaction } from "../endings/cause.ts";
import { opensWithLook } from "../reading/intent.ts";
import { isCalled } from "../reading/prose.ts";
import type { ModelReport } from "../reading/report.ts";
import { wantsAnswer } from "../reading/request.ts";
import { commandOf, editedPaths, mayChangeFiles, onlyLooks, wasDenied } from "../tools/step.ts";
import type { Facts, Gate } from "./facts.ts";

const SEARCHES = /\b(?:grep|rg) /;
const MOVES = /^(?:move|factor out|relocate) (?!on|ahead|forward|some files)/;
const BY_PRODUCT = /\.(?:log|out|tmp|bak|backup|orig)$|(?:^|\/)\w*[_-]?(?:output|log)\.txt$/i;
const ASKS_FOR_BY_PRODUCT = /(?:\b|_)(?:log\w*|output|save|record|capture|back ?up|copy|tmp|bak|orig)\b|\.out\b/i;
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
  const { created, destinations } = request.files;
  const missing = [...new Set([...created, ...destinations])].filter(
    (name) => !existing.has(name) && !wasSeen(facts, name),
  );
  const remaining = request.files.deleted.filter((name) => existing.has(name));
  if (missing.length + remaining.length === 0) return undefined;
  return { kind: "files_not_in_place", missing, remaining, inaction: inactionOf(facts) };
};

export const askedChangeWasMade: Gate = (facts) => {
  const { request, filesEdited, hasOutsideEffect } = facts;
  if (request.intent !== "change" || (filesEdited.length > 0 && !leftOnlyByProducts(facts))) return undefined;
  // With `--expect change`, nothing excuses an unchanged workspace.
  const isExcused = !request.isStated && (hasOutsideEffect || needsNoChange(facts) || isAlreadyAsAsked(facts));
  if (isExcused) return undefined;
  return { kind: "nothing_changed", inaction: inactionOf(facts), byProducts: filesEdited };
};

/** The log of `npm test | tee test.log`, or a backup made before an edit that never came, is no work on the task. */
function leftOnlyByProducts({ request, filesEdited, onlyAddedFiles, history }: Facts): boolean {
  if (!onlyAddedFiles || ASKS_FOR_BY_PRODUCT.test(request.text)) return false;
  return history.flatMap(editedPaths).length === 0 && filesEdited.every((name) => BY_PRODUCT.test(name));
}

export const askedCommandRan: Gate = (facts) => {
  const { request, history, filesEdited, checkPassed } = facts;
  if (!request.wantsCommandRun || filesEdited.length > 0 || checkPassed) return undefined;
  const hasActed = history.some((step) => step.kind === "ran" && !onlyLooks(step.call));
  return hasActed ? undefined : { kind: "nothing_ran", inaction: inactionOf(facts) };
};

/**
 * The files that the prompt asks to edit must change. The user may have named the wrong one, so an edit of another
 * existing file is accepted in its place, unless the prompt names several and only some of them changed.
 */
export const namedFilesWereEdited: Gate = (facts) => {
  const { request, existing, filesEdited, onlyAddedFiles, report, values } = facts;
  if (filesEdited.length === 0 || (report.saysNothingIsNeeded && values !== "absent")) return undefined;
  const { named, edited, alsoEdited } = request.files;
  const isUntouched = (name: string): boolean => existing.has(name) && !wasEdited(facts, name);
  const isPartOfWork = onlyAddedFiles || edited.some((name) => existing.has(name) && !isUntouched(name));
  // What is moved must also leave its place.
  const isHalfMoved = onlyAddedFiles && request.orders.some(({ verb, rest }) => MOVES.test(`${verb} ${rest}`));
  const due = [
    ...alsoEdited,
    ...(isHalfMoved ? named : []),
    ...(isPartOfWork && !request.wantsTestsPassing ? edited : []),
  ];
  const files = [...new Set(due)].filter(isUntouched);
  return files.length > 0 ? { kind: "files_unchanged", files, by: "asked" } : undefined;
};

/** The name may mean something else where it is left, which the model can say once it has been told. */
export const oldNameIsGone: Gate = ({ request: { oldName: name }, filesWithOldName: files, report, allReports }) => {
  const isExplained = allReports.length > 1 && report.saysNothingIsNeeded;
  return name && files.length > 0 && !isExplained ? { kind: "old_name_remains", name, files } : undefined;
};

export const claimsAreTrue: Gate = (facts) => {
  if (!makesClaimsOfThisTurn(facts)) return undefined;
  const files = falselyClaimedFiles(facts);
  if (files.length > 0) return { kind: "files_unchanged", files, by: "claimed" };
  return claimsWorkWithoutAny(facts) ? { kind: "nothing_changed", inaction: "claimed" } : undefined;
};

/** Whether what the model says that it changed can be held against this turn's record of changes. */
function makesClaimsOfThisTurn({ request, report, allReports, history, hasOutsideEffect }: Facts): boolean {
  const tookClaimBack = allReports.length > 1 && report.saysNothingIsNeeded && report.claim === "none";
  // With no order to change anything, "Added retries to a.js" after `git log` tells of somebody else's work.
  const tellsOfGitHistory = request.intent === "unknown" && history.some((step) => SHOWS_HISTORY.test(commandOf(step)));
  // An answer or a draft may speak of any past work.
  return !wantsAnswer(request) && !hasOutsideEffect && !tookClaimBack && !tellsOfGitHistory;
}

function falselyClaimedFiles(facts: Facts): string[] {
  const { spec, existing, lastReports, history } = facts;
  if (isAlreadyAsAsked(facts)) return [];
  const removals = history.map(commandOf).filter((command) => /\brm /.test(command));
  const claimed = new Set(lastReports.flatMap(({ claimedFiles }) => claimedFiles));
  return [...claimed].filter((name) => {
    if (wasEdited(facts, name)) return false;
    // In a later turn, the claim about a file that exists may be true of an earlier turn.
    if (existing.has(name)) return spec.isFirst;
    // A scratch file that was made and removed again leaves no trace.
    return !removals.some((command) => command.includes(name));
  });
}

/** Covers a prompt whose intent is unknown. One that orders a change has `askedChangeWasMade`. */
function claimsWorkWithoutAny(facts: Facts): boolean {
  const { request, spec, filesEdited, allReports, history } = facts;
  if (request.intent !== "unknown" || !spec.isFirst || filesEdited.length > 0) return false;
  // An edit that leaves no trace was still work if a later step may have reverted it.
  const mayBeReverted = history.flatMap(editedPaths).length > 0 && history.filter(mayChangeFiles).length > 1;
  const isClaimed = allReports.some(({ claim, showsCode }) => claim === "project" && !showsCode);
  return !mayBeReverted && (isClaimed || deliversNothing(facts));
}

/** Whatever "Nuke the print in a.py" means, a bare "Done." or "I nuked it" with no command behind it is no result. */
function deliversNothing({ request, report, lastReports, existing, history }: Facts): boolean {
  const namesFile = request.files.named.some((name) => existing.has(name));
  const hasRunCommand = history.some((step) => commandOf(step) !== "");
  if (!namesFile || hasRunCommand || !report.isBare || request.wantsNoResult) return false;
  if (lastReports.some(({ onlySaysDone }) => onlySaysDone)) return true;
  const prompt = request.text.toLowerCase();
  const saysOrderBack = ({ deeds }: ModelReport): boolean => deeds.some((stem) => prompt.includes(stem));
  return !opensWithLook(prompt) && lastReports.some((each) => each.claim !== "none" || saysOrderBack(each));
}

/** The model says that nothing needs changing, it has grounds to, and no fact speaks against it. */
function needsNoChange(facts: Facts): boolean {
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
function isAlreadyAsAsked(facts: Facts): boolean {
  const { request, checkPassed, testRun, values } = facts;
  if (request.wantsTestsPassing && request.files.edited.length === 0) return checkPassed || testRun?.passed === true;
  const written = facts.history.flatMap(editedPaths);
  const { created } = request.files;
  if (created.length === 0) return false;
  return values === "present" || created.every((name) => written.some((path) => isCalled(path, name)));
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
  if (history.some(wasDenied)) return "denied";
  const hasActed = filesEdited.length > 0 || history.some((step) => step.kind === "ran" && !step.isUnknownCommand);
  const claims = allReports.some(({ claim }) => claim !== "none");
  if (!hasActed && history.length > 0) return "calls_failed";
  if (!hasActed && claims) return "only_claimed";
  if (!hasActed && allReports.some(({ showsCode }) => showsCode)) return "only_shown";
  if (report.givesUp) return "gave_up";
  if (claims) return "claimed";
  return report.asksUser ? "asked_user" : "stopped";
}
