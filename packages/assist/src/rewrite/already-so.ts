import { termsIn } from "../terms.ts";
import { bestLine } from "./excerpts.ts";
import type { Goal } from "./goal.ts";
import { linesOf } from "./line-edits.ts";

const SETTING = /^\s*(?:(?:export|const|let|var) )*["']?([\w.-]+)["']?\s*[:=]\s*["']?(.*?)["']?[,;]?\s*$/;

/** Whether the one setting that a task can mean has the wanted value. Asked to set it, a small model changes another. */
export function isAlreadySo(text: string, { kind, values, landmarks, replaced }: Goal): boolean {
  if (kind !== "set" || replaced || values.length !== 1) return false;
  const lines = linesOf(text);
  const [, key = "", value] = SETTING.exec(lines[bestLine(lines, landmarks) ?? -1] ?? "") ?? [];
  return value === values[0] && !termsIn(key).isDisjointFrom(landmarks);
}
