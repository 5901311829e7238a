import type { Ending } from "@aos/protocol";
import { continuesWork, type UnfinishedWork } from "@aos/turn";
import type { SessionRecord } from "../store/store.ts";

// The record is stored again with each step, so it must stay small.
const KEPT_PROMPT_CHARACTERS = 4000;
const KEPT_FILES = 100;

/** Notes what a turn is to do. Gives the earlier work that it takes up, if its prompt is only "continue". */
export function takeUp(
  record: SessionRecord,
  { prompt, expect, isFollowUp }: Pick<UnfinishedWork, "prompt" | "expect" | "isFollowUp">,
  mask: (text: string) => string,
): UnfinishedWork | undefined {
  const earlier = continuesWork(prompt) ? record.unfinished : undefined;
  const kept = mask(prompt).slice(0, KEPT_PROMPT_CHARACTERS);
  record.unfinished = earlier ?? {
    prompt: kept,
    expect,
    isFollowUp,
    firstTurn: record.turns,
    filesEdited: [],
    leftBroken: false,
  };
  return earlier;
}

export function stillUnfinished(
  { unfinished }: SessionRecord,
  { outcome, reason, steps }: Ending,
): UnfinishedWork | undefined {
  if (outcome === "done" || !unfinished) return undefined;
  const filesEdited = [...new Set([...unfinished.filesEdited, ...steps.filesEdited])].slice(0, KEPT_FILES);
  return { ...unfinished, filesEdited, leftBroken: unfinished.leftBroken || reason === "left_broken" };
}
