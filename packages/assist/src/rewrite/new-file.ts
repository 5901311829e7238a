// Inside a call, a small model writes a format far less well than in a code block.
import { codeBlocksIn } from "../code-block.ts";
import { brokenConventions } from "./conventions.ts";
import { missingValues } from "./doubts.ts";
import { type NewFile, requestToCreate } from "./prompts.ts";
import type { Means } from "./rewrite.ts";

const MOST_TRIES = 3;

/** Gives a new file's text, or nothing if the model found none that parses and holds what was asked for. */
export async function draftFile(file: NewFile, { ask, files, tries, variants }: Means): Promise<string | undefined> {
  const { name, goal } = file;
  let firstSound: string | undefined;
  let hints: string[] = [];
  for (let tried = 0; tried < Math.min(tries, MOST_TRIES); tried++) {
    const variant = variants.get(name) ?? 0;
    variants.set(name, variant + 1);
    const [text] = codeBlocksIn((await ask(requestToCreate(file, variant, hints))) ?? "");
    if (!text?.trim()) break;
    if ((await files.newSyntaxErrors(name, "", text)).length > 0) continue;
    const missing = missingValues(text, goal);
    const doubts = [...missing, ...brokenConventions({ name, task: goal.task, before: "", after: text })];
    if (doubts.length === 0) return text;
    // In a call, a model copies a short value more faithfully.
    if (missing.length === 0) firstSound ??= text;
    hints = doubts.map(({ hint }) => hint);
  }
  return firstSound;
}
