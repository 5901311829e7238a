// Rules of a file's format that its syntax check does not cover, and that a small model often breaks.
import { hasWord } from "@aos/turn";
import { wordsIn } from "../terms.ts";
import type { Doubt } from "./doubts.ts";
import { linesOf } from "./line-edits.ts";

interface Change {
  name: string;
  task: string;
  before: string;
  after: string;
}

const SCRIPT = /\.[cm]?[jt]sx?$/;
const MAKEFILE = /(?:^|\/)(?:GNUm|[Mm])akefile$|\.mk$/;
const COMMON_JS = /\bmodule\.exports\b|\brequire\(/g;
const MODULE_SYNTAX = /^(?:import|export)\b/gm;
const DEFAULT_EXPORT = /^export default\b/gm;
const IMPORT = /^(?:import|from) .*/gm;
const EXPORT = /^export\b|\bexports\b/gm;
const PLAIN_FUNCTION = /^(?:async )?function (\w+)/gm;
/** Neither a recipe, a comment, a directive, a rule nor a variable. */
const STRAY_MAKE_LINE = /^(?: +\S|(?!\t|#|-?include|if|else|endif|export)[^:=\n]+$)/gm;

export function brokenConventions(change: Change): Doubt[] {
  const { name, task, before, after } = change;
  if (SCRIPT.test(name) && isCommonJs(change)) return commonJsDoubts(change);
  const hidden = SCRIPT.test(name) ? stillUnexported(change) : undefined;
  if (hidden) return [{ kind: "shortfall", hint: `Change "function ${hidden}" to "export function ${hidden}".` }];
  if (SCRIPT.test(name) && exportsWrongly(change))
    return [{ kind: "shortfall", hint: "Start the function with `export function`." }];
  if (MAKEFILE.test(name) && gains(change, STRAY_MAKE_LINE))
    return [{ kind: "shortfall", hint: "Write the target's name and a colon, and below it a tab and the command." }];
  if (name.endsWith("ignore") && /^add\b/i.test(task) && !new Set(linesOf(before)).isSubsetOf(new Set(linesOf(after))))
    return [{ kind: "harm", hint: "Put it on a new line of its own." }];
  const lost = [...importedIn(before).difference(importedIn(after))];
  const needed = lost.find((imported) => !hasWord(task, imported) && new RegExp(`\\b${imported}[.(]`).test(after));
  return needed ? [{ kind: "harm", hint: `Keep the import of ${needed}, which is used.` }] : [];
}

function isCommonJs({ name, before }: Change): boolean {
  return name.endsWith(".cjs") || (before.search(COMMON_JS) >= 0 && !isModule(name, before));
}

function isModule(name: string, text: string): boolean {
  return /\.m[jt]s$/.test(name) || /^(?:import|export)\b/m.test(text);
}

function commonJsDoubts(change: Change): Doubt[] {
  const { task, after } = change;
  if (gains(change, MODULE_SYNTAX) && !/\b(?:ESM?|ES ?\d+|modules?|import)\b/i.test(task))
    return [{ kind: "harm", hint: "Use require and module.exports." }];
  const exported = after.slice(after.search(/\bexports\b|$/));
  const names = Array.from(after.matchAll(PLAIN_FUNCTION), ([, name = ""]) => name);
  const hidden = /\bexport/i.test(task) && names.find((name) => hasWord(task, name) && !hasWord(exported, name));
  return hidden ? [{ kind: "shortfall", hint: `Add ${hidden} to module.exports.` }] : [];
}

/** A function that the task names and wants exported. */
function stillUnexported({ task, before, after }: Change): string | undefined {
  if (!/\bexport/i.test(task) || /\bdefault/i.test(task)) return undefined;
  const isExported = (name: string): boolean =>
    new RegExp(`\\bexport (?:(?:async )?function |const |\\{[^}]*)${name}\\b|\\bexports\\b`).test(after);
  const names = Array.from(before.matchAll(PLAIN_FUNCTION), ([, name = ""]) => name);
  return names.find((name) => hasWord(task, name) && !isExported(name));
}

/** Every word of the import lines, which is enough to tell that one has gone. */
function importedIn(text: string): Set<string> {
  return new Set(wordsIn(text.match(IMPORT)?.join(" ") ?? ""));
}

function exportsWrongly(change: Change): boolean {
  const { name, task, before } = change;
  if (isModule(name, before) && gains(change, COMMON_JS)) return true;
  if (gains(change, DEFAULT_EXPORT)) return !/\bdefault/i.test(task) && !name.endsWith("x");
  const exportsEveryFunction = before.search(EXPORT) >= 0 && before.search(PLAIN_FUNCTION) < 0;
  const isExportDue = exportsEveryFunction || /\bexport/i.test(task);
  return isExportDue && gains(change, PLAIN_FUNCTION) && !gains(change, EXPORT);
}

function gains({ before, after }: Change, shape: RegExp): boolean {
  return (after.match(shape)?.length ?? 0) > (before.match(shape)?.length ?? 0);
}
