// The tokens of all dialects together. Models mix them, so any closer may follow any call.
import { TokenSet } from "./cursor.ts";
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

const OPENERS = [...DIALECTS.flatMap((dialect) => dialect.openers), ...WRAPPERS];
const ANY_OPENER = new TokenSet(OPENERS);
/** The tokens that a stream is held back for. */
const AWAITED = new TokenSet([...OPENERS, ...THINK_ENDS]);

export const THINK_END = new TokenSet(THINK_ENDS);
export const LONGEST_OPENER = ANY_OPENER.longest;

export function opens(text: string, at: number): boolean {
  return ANY_OPENER.at(text, at) !== undefined;
}

/** An opener or the end of a think block stands here, or the text ends in the start of one. */
export function mayOpen(text: string, at: number): boolean {
  return AWAITED.at(text, at) !== undefined || AWAITED.mayFollow(text, at);
}
