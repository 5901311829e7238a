// Does the workspace hold what the model claims?
import { opensWithNoOrder } from "../reading/intent.ts";
import type { ModelReport } from "../reading/report.ts";
import { wantsAnswer } from "../reading/request.ts";
import { commandOf, editedPaths, mayChangeFiles } from "../tools/step.ts";
import { isAlreadyAsAsked } from "./excuses.ts";
import { type Facts, type Gate, wasEdited } from "./facts.ts";

const SHOWS_HISTORY = /\bgit (?:--no-pager )?(?:log|diff|show|status|blame)\b/;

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
  const saysOrderBack = ({ deed }: ModelReport): boolean => deed !== undefined && prompt.includes(deed);
  return !opensWithNoOrder(prompt) && lastReports.some((each) => each.claim !== "none" || saysOrderBack(each));
}
