// Told to change "a file", a small model answers that it has no access to files. So it is only ever shown a text.
import type { NarrowRequest } from "@aos/protocol";
import { codeBlock, languageOf } from "../code-block.ts";
import type { Goal } from "./goal.ts";

export interface Subject {
  name: string;
  before: string[];
  goal: Goal;
}

export interface NewFile {
  name: string;
  goal: Goal;
  /** The texts of the files that the task names, by name. */
  sources: Map<string, string>;
}

export interface Try {
  /** Each number gives another request, even to a server with a fixed seed. */
  variant: number;
  /** What was wrong with the last reply. */
  hints: string[];
  syntaxError: string | undefined;
}

const ROLES = [
  "an expert programmer",
  "a careful editor",
  "a precise software engineer",
  "an exact copyist",
  "a senior developer",
];
const PROSE = /^(?:text|markdown|csv|tsv|rst)$/;
const WORDINGS = 3;
/** Room for what the task adds, beside the text that is copied, at two characters a token. */
const SPARE_TOKENS = 200;
const NEW_FILE_TOKENS = 1000;

export function narrowRequest(subject: Subject, { variant, hints, syntaxError }: Try): NarrowRequest {
  const { before, goal } = subject;
  const notes = [
    ...(goal.earlier ? [`(This was done before: ${goal.earlier})`] : []),
    ...(goal.test ? [`This test must pass:\n${goal.test.replaceAll(/^.*\b(?:import|require)\b.*/gm, "").trim()}`] : []),
    ...(syntaxError ? [`The error: ${syntaxError.replace(/^.*?:(\d+):\d+ /, "line $1: ")}`] : []),
    ...hints,
  ];
  const round = Math.floor(variant / WORDINGS);
  return {
    system: `You are ${ROLES[round % ROLES.length]}.`,
    ...wordRequest(subject, variant % WORDINGS, notes.map((note) => `\n${note}`).join("")),
    maxTokens: Math.ceil(before.join("\n").length / 2) + SPARE_TOKENS,
    // A copy must be exact, so chance comes in only once each wording has had its likeliest reply.
    isGreedy: round === 0,
  };
}

/** A small model that will not leave a line out of its copy can still say which it is. */
export function requestToPoint({ name, before, goal }: Subject): NarrowRequest {
  const task = withoutName(goal.task, name, "this text");
  return {
    system: `You are ${ROLES[0]}.`,
    prompt: `${codeBlock(name, before.join("\n"))}\n\nTask: ${task}\nWhich line must be deleted?`,
    opening: "The line to delete is:\n```\n",
    maxTokens: SPARE_TOKENS,
    isGreedy: true,
  };
}

export function requestToCreate({ name, goal, sources }: NewFile, variant: number, hints: string[]): NarrowRequest {
  const shown = [...sources].map(([source, text]) => `${source}:\n${codeBlock(source, text)}\n\n`).join("");
  return {
    system: `You are ${ROLES[variant % ROLES.length]}.`,
    prompt: `${shown}Task: ${[goal.task, ...hints].join("\n")}\n\nReply with the complete file in one code block.`,
    opening: `Here is ${name}:\n\`\`\`${languageOf(name)}\n`,
    maxTokens: NEW_FILE_TOKENS + Math.ceil(shown.length / 2),
    isGreedy: variant < 2,
  };
}

type Wording = Pick<NarrowRequest, "prompt" | "opening">;

function wordRequest({ name, before, goal }: Subject, wording: number, notes: string): Wording {
  const block = codeBlock(name, before.join("\n"));
  const fence = block.slice(0, block.indexOf("\n") + 1);
  const noun = PROSE.test(languageOf(name)) ? "text" : "code";
  const task = withoutName(goal.task, name, `this ${noun}`) + notes;
  if (wording === 0) {
    return {
      prompt: `${block}\n\nRewrite the ${noun} above with this change: ${task}\nKeep all other lines exactly as they are. Show the full result.`,
    };
  }
  if (wording === 1) {
    return {
      prompt: `Here is ${name}:\n${block}\n\nTask: ${goal.task}${notes}\n\nReply with the complete updated file in one code block.`,
      opening: `Here is the whole of ${name} after the change:\n${fence}`,
    };
  }
  return { prompt: `${task}\n\n${block}`, opening: `Here is the full ${noun} with only that change:\n\n${fence}` };
}

function withoutName(task: string, name: string, instead: string): string {
  const base = RegExp.escape(name.split("/").at(-1) ?? name);
  return task.replaceAll(new RegExp(`(?:\\bthe (?:file )?)?[@\`]?(?:[\\w./-]*/)?(?<![\\w-])${base}\`?`, "g"), instead);
}
