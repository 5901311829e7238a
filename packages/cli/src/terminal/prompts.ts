import { EXIT } from "@aos/protocol/client";
import * as clack from "@clack/prompts";
import { keyboard } from "./keyboard.ts";
import { oneLine } from "./safe-text.ts";

const LONGEST_PLAIN_LIST = 12;

export interface Choice<Value> {
  value: Value;
  label: string;
  hint?: string;
}

const terminal = (): clack.CommonOptions => ({ input: keyboard(), output: process.stderr });

/** A long list is narrowed by typing. */
export async function choose<Value>(message: string, choices: Choice<Value>[]): Promise<Value> {
  const options = choices.map(({ label, hint }, value) => ({
    value,
    label: oneLine(label),
    hint: hint && oneLine(hint),
  }));
  const question = { message, options, maxItems: LONGEST_PLAIN_LIST, ...terminal() };
  const chosen = await answered<number>(
    options.length > LONGEST_PLAIN_LIST ? clack.autocomplete(question) : clack.select(question),
  );
  return choices[chosen]?.value ?? choose(message, choices);
}

export function askText(message: string, placeholder: string): Promise<string> {
  return answered<string>(clack.text({ message: oneLine(message), placeholder, validate: required, ...terminal() }));
}

export function askSecret(message: string): Promise<string> {
  return answered<string>(clack.password({ message: oneLine(message), validate: required, ...terminal() }));
}

export function showNote(level: "info" | "success" | "warn", message: string): void {
  clack.log[level](oneLine(message), terminal());
}

function required(text: string | undefined): string | undefined {
  return text?.trim() ? undefined : "Type something, or press Ctrl-C to leave.";
}

async function answered<Value>(prompt: Promise<Value | symbol>): Promise<Value> {
  const answer = await prompt;
  return typeof answer === "symbol" ? process.exit(EXIT.stopped) : answer;
}
