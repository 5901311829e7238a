// The tokens of all dialects together. Models mix them, so any closer may follow any call.
import { anyOf } from "./cursor.ts";
import { DIALECTS } from "./table.ts";

export const WRAPPERS = [...new Set(DIALECTS.flatMap((dialect) => dialect.wrappers ?? []))];
export const CLOSERS = [...new Set(DIALECTS.flatMap((dialect) => dialect.closers ?? []))];

/** Tokens that end a model's turn, which a server with the wrong template leaks. */
export const END_TOKENS = [
  "<|im_end|>",
  "<|endoftext|>",
  "<|end|>",
  "<|eom_id|>",
  "<|eot_id|>",
  "<|eom|>",
  "<|eot|>",
  "<|close|>message<|sep|>",
  "<|end_of_msg|>",
  "<|return|>",
  "<|observation|>",
  "<｜end▁of▁sentence｜>",
  "<end_of_turn>",
  "<turn|>",
  "</s>",
  "</answer>",
  "[e~[",
  "<|assistant_end|>",
  "<|content_model_end_sampling|>",
  "<|ifm|im_end|>",
];

/** The tags around reasoning, each opening one with its closing one. */
export const THINK_TAGS = new Map([
  ...["think", "thinking", "seed:think", "mm:think", "think:opensource", "ifm|think"].map((name): [string, string] => [
    `<${name}>`,
    `</${name}>`,
  ]),
  ["[THINK]", "[/THINK]"],
  ["<|channel>thought", "<channel|>"],
  ["<|think:start|>", "<|think:end|>"],
]);
export const THINK_ENDS = [...THINK_TAGS.values()];

export const OPENERS = [...DIALECTS.flatMap((dialect) => dialect.openers), ...WRAPPERS];
const OPENER = anyOf(OPENERS, "y");
/** The tokens that a stream is held back for. */
const AWAITED = [...OPENERS, ...THINK_ENDS];
const AWAITED_TOKEN = anyOf(AWAITED, "y");
const AWAITED_STARTS = new Set(AWAITED.flatMap((token) => Array.from(token, (_, end) => token.slice(0, end + 1))));

export const LONGEST_OPENER = Math.max(...OPENERS.map((opener) => opener.length));

export function opens(text: string, at: number): boolean {
  OPENER.lastIndex = at;
  return OPENER.test(text);
}

/** An opener or the end of a think block stands here, or the text ends in the start of one. */
export function mayOpen(text: string, at: number): boolean {
  AWAITED_TOKEN.lastIndex = at;
  return AWAITED_TOKEN.test(text) || (text.length - at < LONGEST_OPENER && AWAITED_STARTS.has(text.slice(at)));
}
