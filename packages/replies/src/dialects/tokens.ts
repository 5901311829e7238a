// The tokens of all dialects together. Models mix them, so any closer may follow any call.
import { anyOf } from "./cursor.ts";
import { DIALECTS } from "./table.ts";

export const WRAPPERS = DIALECTS.flatMap((dialect) => dialect.wrappers ?? []);
export const CLOSERS = DIALECTS.flatMap((dialect) => dialect.closers ?? []);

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
];

export const OPENERS = [...DIALECTS.flatMap((dialect) => dialect.openers), ...WRAPPERS];
const OPENER = anyOf(OPENERS, "y");
const OPENER_STARTS = new Set(OPENERS.flatMap((opener) => Array.from(opener, (_, end) => opener.slice(0, end + 1))));

export const LONGEST_OPENER = Math.max(...OPENERS.map((opener) => opener.length));

export function opens(text: string, at: number): boolean {
  OPENER.lastIndex = at;
  return OPENER.test(text);
}

/** An opener stands here, or the text ends in the start of one. */
export function mayOpen(text: string, at: number): boolean {
  return opens(text, at) || (text.length - at < LONGEST_OPENER && OPENER_STARTS.has(text.slice(at)));
}
