// Finds a call in a form that no dialect reads. It goes by what all forms share: a tool's name stands in markup, not
// in a sentence, beside a word for calling or one of the tool's own arguments. What it finds never runs.
import { findTool, isSynonym } from "../calls/names.ts";
import { Schema } from "../calls/schema.ts";
import { Markdown } from "../stream/markdown.ts";
import type { ToolSchema } from "../types.ts";
import { wasMeant } from "./meant-call.ts";

/** Characters on each side of a name that are looked at. */
const CONTEXT_LENGTH = 240;
/** Only this many tool names are looked at. A reply with more of them in markup is a text about that markup. */
const MAX_NAMES = 200;

/** Other harnesses' names for the same tools, which a model may have been trained on. */
const OTHER_NAMES = new Map([
  [
    "bash",
    ["shell", "terminal", "execute_command", "run_command", "run_shell_command", "run_terminal_cmd", "execute_bash"],
  ],
  ["write", ["write_file", "write_to_file", "create_file"]],
  ["read", ["read_file", "view_file", "open_file"]],
  ["edit", ["edit_file", "replace_in_file", "str_replace", "str_replace_editor", "apply_diff"]],
]);

const CALL_WORD = /tool|func|call|invo[kc]|action|recipient|\bto=/i;
/** Words that markup also holds, as in "[Calling tool read with …]". */
const CALL_PHRASE =
  /\b(?:(?:us(?:e|ing)|running|the) )?(?:(?:call(?:ing|ed)?|invok(?:e|ing)|tool|function|name|with) )+/gi;
/** Two words in a row outside tags and strings. */
const RUNNING_WORDS = /(?:^|[\s(*])\p{L}[\p{L}'’]*,? \p{L}+(?![\p{L}_]*[=({])|[ぁ-힣]{2}/u;
const TAG_OR_STRING = /<[^<>\n]*(?:>|$)|"[^"\n]*"/g;
const SENTENCE_END = /\p{L}{2}[.!?:](?: |(?=[<[{]))|[。！：]/gu;
const LIST_OR_HEADING = /^(?:[-*+] (?!tool|name)|\d+[.)] |\| |#+ (?!tool|action))/i;
const FIRST_JSON_KEY = /^[[\s]*\{\s*["']?(\w+)["']?\s*:/;
const CALL_KEY = /tool|func|call|action|name|type|^id$|command|method|jsonrpc|thought|role|^arg|^param/i;
/** A word where a key stands: before `:` or `=`, or alone in a tag or an attribute. */
const KEY = /(?<!\w)(\w+)["'*]*\s?[:=]|[<>="'|](\w+)["'<>]/g;
/** What follows a name in code, and not in a heading or a label. */
const OPENS_ARGUMENTS = /^(?:[^\w\s]{0,2}\s*[({<]|[>"']|\]\n| \w+=|:\n +\w)/;
/** Values with no keys that end a line, as in `bash("ls")` or `Read(a.txt)`. */
const POSITIONAL = /^\((?:["'].*["']|[^\s(),]*[./][^\s(),]+)\)$/m;
const CALL_LABEL = /^(?:tool|function)[ _]call: $/i;
const ARGUMENTS_KEY = /^(?:arguments|args|parameters|params|input)$/i;
/** Marks of a description of calls: a placeholder, a type or a schema. */
const DESCRIPTION = /[:=({>]\s*["']?(?:\.\.\.|…)|[:=] ?<[a-z ]+>|\w\??: (?:string|str|number|int)\b|"properties"/;
const CLOSING_MARK = /[>}\])]/;
const BACK_IN_PROSE = /[>}\])]\s*\n(?=\p{L})/u;

/** The tools that unquoted markup in this prose evidently calls. */
export function calledInUnknownMarkup(prose: string, tools: ToolSchema[]): ToolSchema[] {
  const named = namesOf(tools);
  const markdown = new Markdown();
  const called = new Set<ToolSchema>();
  let read = 0;
  let looked = 0;
  for (const { 0: name, index } of prose.matchAll(besideMarkup([...named.keys()]))) {
    if (++looked > MAX_NAMES) break;
    const tool = named.get(name.toLowerCase());
    const start = markupStart(prose, index);
    if (!tool || called.has(tool) || start === undefined) continue;
    const tail = prose.slice(index + name.length, index + CONTEXT_LENGTH);
    if (!isCall(prose.slice(start, index), name, tail, tool)) continue;
    markdown.write(prose.slice(read, start));
    read = Math.max(read, start);
    const before = prose.slice(0, start).slice(-CONTEXT_LENGTH);
    if (!markdown.quoted && wasMeant(before, proseAfter(prose.slice(index)))) called.add(tool);
  }
  return [...called];
}

function namesOf(tools: ToolSchema[]): Map<string, ToolSchema> {
  const names = new Map<string, ToolSchema>();
  for (const [name, others] of OTHER_NAMES) {
    const tool = findTool(name, tools);
    if (tool) for (const other of others) names.set(other, tool).set(other.replaceAll("_", ""), tool);
  }
  for (const tool of tools) names.set(tool.name.toLowerCase(), tool);
  return names;
}

/** Finds these names wherever they are not followed by a word, and are no part of a path or of inline code. */
function besideMarkup(names: string[]): RegExp {
  const name = names.map((word) => RegExp.escape(word)).join("|");
  return new RegExp(`(?<![\\w/])(?:${name})(?![\\w\`/-]|\\.\\w| (?!with )[a-z]+[ ,.])`, "gi");
}

/** Where the markup around a name begins. Nothing, if the name stands in a sentence. */
function markupStart(prose: string, name: number): number | undefined {
  const from = Math.max(0, name - CONTEXT_LENGTH);
  const lines = prose.slice(from, name).split("\n");
  const line = lines.pop() ?? "";
  const afterSentence = withoutSentences(line);
  // The name itself may be the second of two words.
  if (isProse(afterSentence.replace(/ $/, " name")) || LIST_OR_HEADING.test(line.trimStart()) || line.includes("`"))
    return undefined;
  let start = name - afterSentence.length;
  for (const above of afterSentence === line ? lines.reverse() : []) {
    if (!/^\s*[<[{"]/.test(above) || isProse(above)) break;
    start -= above.length + 1;
  }
  // Indentation and quote marks belong to what stands before.
  return start + prose.slice(start, name + 1).search(/(?<!>)>>>|[^\s>]/);
}

/** What is left of a line after the sentences that it begins with. */
function withoutSentences(line: string): string {
  if (!isProse(line)) return line;
  const rests = Array.from(line.matchAll(SENTENCE_END), (end) => line.slice(end.index + end[0].length));
  return rests.find((rest) => !isProse(rest)) ?? line;
}

function isProse(text: string): boolean {
  return RUNNING_WORDS.test(text.replace(TAG_OR_STRING, "<>").replace(CALL_PHRASE, ""));
}

function isCall(head: string, name: string, tail: string, tool: ToolSchema): boolean {
  const [, firstKey] = FIRST_JSON_KEY.exec(head + name + tail) ?? [];
  const isData = firstKey !== undefined && firstKey !== name && !CALL_KEY.test(firstKey);
  const isQuoted = /^["'“‘«]/.test(head);
  const isDescription = DESCRIPTION.test(tail.split("\n\n")[0] ?? "");
  if (isData || isQuoted || isDescription) return false;
  const isTag = head.endsWith("<") && /^(?:>\s*\n|>.*<\/| \w+=)/.test(tail);
  const isPositionalCall = !/\w/.test(head) && tail.search(POSITIONAL) === 0;
  if (isTag || isPositionalCall || CALL_LABEL.test(head)) return true;
  // JSON may give the name last.
  const keys = [firstKey ?? "", ...keysIn(tail)];
  const { properties } = new Schema(tool.parameters);
  const hasArgument = keys.some((key) => properties.some((property) => isSynonym(key, property)));
  if (hasArgument && (CALL_WORD.test(head) || OPENS_ARGUMENTS.test(tail))) return true;
  const bracketed = /^[^\p{L}\d\s*#]/u.test(head) && firstKey === undefined;
  return CALL_WORD.test(head) && (bracketed || keys.some((key) => ARGUMENTS_KEY.test(key)));
}

/** The keys that follow a name before any prose does. */
function keysIn(tail: string): string[] {
  const keys: string[] = [];
  for (const { 1: labelled, 2: tagged, index } of tail.matchAll(KEY)) {
    if (isProse(tail.slice(0, index))) break;
    keys.push(labelled ?? tagged ?? "");
  }
  return keys;
}

/** The prose after the markup that this text begins in. */
function proseAfter(text: string): string {
  if (CLOSING_MARK.test(text.trimEnd().slice(-1))) return "";
  const end = text.search(BACK_IN_PROSE);
  if (end >= 0) return text.slice(end + 1);
  const lastLine = text.trimEnd().slice(-CONTEXT_LENGTH).split("\n").at(-1) ?? "";
  return lastLine.split(CLOSING_MARK).at(-1) ?? "";
}
