// Inside a call, a small model writes a format far less well than in a code block.
import { codeBlocksIn, languageOf } from "../code-block.ts";
import { brokenConventions } from "./conventions.ts";
import { missingValues } from "./doubts.ts";
import { type NewFile, requestToCreate } from "./prompts.ts";
import type { Means } from "./rewrite.ts";

const MOST_TRIES = 3;
const DICTATION =
  /\.[\w-]+`? (?:file )?(?:containing|saying|that (?:just )?(?:says|contains)|with) (?:(?:just |only )?the (?:text|line) |just |only )?(?:([`"'])(.{1,200})\1|(v?\d[\d.]*\d|\d))(?: in it)?\.?$/i;
const PLAIN_TEXT = /^(?:text|markdown)$/;

/** Gives a new file's text, or nothing if the model found none that parses and holds what was asked for. */
export async function draftFile(file: NewFile, { ask, files, tries, variants }: Means): Promise<string | undefined> {
  const { name, goal } = file;
  // In a file of code, the words would need a statement around them.
  const wholeText = PLAIN_TEXT.test(languageOf(name)) ? DICTATION.exec(goal.task)?.slice(2).find(Boolean) : undefined;
  let firstSound: string | undefined;
  let hints: string[] = [];
  for (let tried = 0; tried < Math.min(tries, MOST_TRIES); tried++) {
    const variant = variants.get(name) ?? 0;
    variants.set(name, variant + 1);
    const [text] = codeBlocksIn((await ask(requestToCreate(file, variant, hints))) ?? "");
    if (!text?.trim()) break;
    if ((await files.newSyntaxErrors(name, "", text)).length > 0) continue;
    // A model adds to a dictated text what such files usually hold.
    if (wholeText !== undefined && text.includes(wholeText)) return `${wholeText}\n`;
    const missing = missingValues(text, { ...goal, values: wholeText === undefined ? goal.values : [wholeText] });
    const doubts = [...missing, ...brokenConventions({ name, task: goal.task, before: "", after: text })];
    if (doubts.length === 0) return text;
    // In a call, a model copies a short value more faithfully.
    if (missing.length === 0) firstSound ??= text;
    hints = doubts.map(({ hint }) => hint);
  }
  return firstSound;
}
