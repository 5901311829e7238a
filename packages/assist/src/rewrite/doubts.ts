// A small model that copies a file also drops, alters and invents lines. Much of that shows in the diff.
import { hasWord } from "@aos/turn";
import { termsIn, wordsIn } from "../terms.ts";
import { lostDeclarations, repeatsFunction } from "./declarations.ts";
import type { Goal } from "./goal.ts";
import { lineEdits } from "./line-edits.ts";
import { meantEdits } from "./meant-edits.ts";

/** "harm" is done to what the task does not concern, while with "shortfall" the task itself seems not to be done. */
export interface Doubt {
  kind: "harm" | "shortfall";
  /** Tells the model what to do differently. */
  hint: string;
}

const TAKES_A_NAME_AWAY = /\b(?:remove|delete|drop|rename|replace|inline|merge|split|called|instead)\b/i;
const KEEP_THE_REST: Doubt = { kind: "harm", hint: "Copy every other line exactly as it is." };

export function doubtsAbout(before: string[], after: string[], goal: Goal): Doubt[] {
  const [was, is] = [before.join("\n"), after.join("\n")];
  const doubts = missingValues(is, goal);
  if (goal.replaced && stillHas(is, goal)) doubts.push({ kind: "shortfall", hint: `No ${goal.replaced} may be left.` });
  if (goal.unwantedText && occurrences(was, goal.unwantedText) === 1 && is.includes(goal.unwantedText))
    doubts.push({ kind: "harm", hint: `No ${goal.unwantedText} may be left.` });
  if (goal.isUnwanted && after.some(goal.isUnwanted)) doubts.push({ kind: "shortfall", hint: "Remove all of them." });

  const edits = lineEdits(before, after).filter(({ kind }) => kind !== "kept");
  const mayLoseNames = goal.kind === "set" || goal.kind === "remove" || TAKES_A_NAME_AWAY.test(goal.task);
  const lost = lostDeclarations(was, is).difference(new Set(mayLoseNames ? wordsIn(goal.task) : []));
  // "Remove the retry limit" need not spell the name that goes.
  const losesSetting = !mayLoseNames && !assignedIn(was).isSubsetOf(new Set(wordsIn(`${is} ${goal.task}`)));
  const losesExport = goal.kind !== "remove" && occurrences(is, "export") < occurrences(was, "export");
  const doesHarm =
    goal.kind === "sort"
      ? before.toSorted().join() !== after.toSorted().join()
      : lost.size > 0 || losesSetting || losesExport || !edits.every(meantEdits(before, edits, goal));
  if (doesHarm || repeatsFunction(was, is)) doubts.push(KEEP_THE_REST);
  const added = edits.flatMap((edit) => ("text" in edit ? [edit.text] : [])).join("\n");
  if (goal.test && occurrences(is, "assert") > occurrences(was, "assert"))
    doubts.push({ kind: "harm", hint: "Change the code, and add no test." });
  if (goal.kind === "add" && termsIn(added).isDisjointFrom(goal.terms))
    doubts.push({ kind: "shortfall", hint: "Add what the task names." });
  if (goal.kind === "remove" && !goal.isUnwanted && withoutSpace(is).length >= withoutSpace(was).length)
    doubts.push({ kind: "harm", hint: "Leave out what the task names." });
  return doubts;
}

export function missingValues(text: string, { values }: Goal): Doubt[] {
  // The 8 of 80 is not the number that was asked for.
  const isThere = (value: string): boolean => new RegExp(`(?<!\\d)${RegExp.escape(value)}(?!\\d)`).test(text);
  const missing = values.filter((value) => !isThere(value));
  return missing.map((value) => ({ kind: "shortfall", hint: `The result must contain ${value}.` }));
}

function withoutSpace(text: string): string {
  return text.replaceAll(/\s/g, "");
}

function stillHas(text: string, { replaced = "", values }: Goal): boolean {
  const rest = values.reduce((left, value) => left.replaceAll(value, ""), text);
  return hasWord(rest, replaced);
}

function assignedIn(text: string): Set<string> {
  return new Set(text.match(/^[A-Z][A-Z\d_]+(?= ?=)/gm));
}

function occurrences(text: string, word: string): number {
  return text.split(word).length - 1;
}
