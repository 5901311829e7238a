import { CHANGE_VERBS } from "./orders.ts";

const COMMON_WORD = new RegExp(`^(?:${CHANGE_VERBS}|the|and|for|with|from|that|this|all)$`);
const FILE_NAME = /\w\.[a-z]+$/;

/**
 * The words that tell what a text is about. File names are left out, because a command that merely names an unchanged
 * file has not done the work.
 */
export function keywordsOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\w.-]{3,}/g) ?? [];
  const bare = words.map((word) => word.replace(/^-+|\.$/g, ""));
  return new Set(bare.filter((word) => !COMMON_WORD.test(word) && !FILE_NAME.test(word)));
}
