// Does the workspace hold what was asked for?
import type { Inaction } from "../endings/cause.ts";
import { SOME_FILES } from "../reading/other-languages/orders.ts";
import { isCalled } from "../reading/prose.ts";
import { editedPaths, onlyLooks, wasDenied } from "../tools/step.ts";
import { hasAnswered, isAlreadyAsAsked, needsNoChange } from "./excuses.ts";
import { type Facts, type Gate, wasEdited } from "./facts.ts";

/** Some projects make their changelog from such files. */
const CHANGESET = /^(?:\.changeset|changelog\.d|newsfragments|changes)\//;
const MOVES = new RegExp(`^(?:move|factor out|relocate) (?!on|ahead|forward|${SOME_FILES})`);
const BY_PRODUCT = /\.(?:log|tmp|bak|backup|orig)$|(?:test|nohup)\.out$|(?:^|\/)\w*[_-]?(?:output|log)\.txt$/i;
const ASKS_FOR_BY_PRODUCT = /(?:\b|_)(?:log\w*|output|save|record|capture|back ?up|copy|tmp|bak|orig)\b/i;

export const projectIsThere: Gate = ({ deletedProject: path }) =>
  path ? { kind: "project_deleted", path } : undefined;

export const editsLanded: Gate = (facts) => {
  const [first] = facts.unresolvedEdits;
  const files = facts.unresolvedEdits.filter(({ kind }) => kind === first?.kind).map(({ file }) => file);
  return first && !needsNoChange(facts) ? { kind: "edits_failed", how: first.kind, files } : undefined;
};

export const askedFilesAreInPlace: Gate = (facts) => {
  const { request, existing } = facts;
  const { created } = request.files;
  // A destination is less sure to be a file, so the model can talk its way out.
  const destinations = hasAnswered(facts) && facts.filesEdited.length > 0 ? [] : request.files.destinations;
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
  const { named, edited } = request.files;
  const hasChangeset = filesEdited.some((path) => CHANGESET.test(path));
  const alsoEdited = request.files.alsoEdited.filter((name) => !(hasChangeset && name === "CHANGELOG.md"));
  const isUntouched = (name: string): boolean => existing.has(name) && !wasEdited(facts, name);
  // A deletion that was asked for as well is no edit in a named file's place.
  const onlyDeleted = filesEdited.every((path) => request.files.deleted.some((name) => isCalled(path, name)));
  const isPartOfWork = onlyAddedFiles || onlyDeleted || edited.some((name) => existing.has(name) && !isUntouched(name));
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
export const oldNameIsGone: Gate = (facts) => {
  const { request, filesWithOldName: files } = facts;
  const name = request.oldName;
  return name && files.length > 0 && !hasAnswered(facts) ? { kind: "old_name_remains", name, files } : undefined;
};

/** The user's own check is better evidence, since one change may serve two orders. */
export const everyPartWasDone: Gate = (facts) => {
  const { undoneParts: parts, checkPassed, filesEdited } = facts;
  const isPartial = parts.length > 0 && filesEdited.length > 0;
  return isPartial && !checkPassed && !hasAnswered(facts) ? { kind: "parts_undone", parts } : undefined;
};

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
