import { listed, type Restoration } from "@aos/protocol";
import type { SessionRecord } from "../store/store.ts";

/** Keeps an undo or redo until the model's next turn. If the model has heard of neither, the two cancel each other. */
export function noteForModel(record: SessionRecord, { action, turn, files }: Restoration): void {
  const { untold = [] } = record;
  const others = untold.filter((each) => each.turn !== turn);
  const fact =
    action === "undo"
      ? `The user undid the changes of your turn ${turn}. These files are as they were before it: ${listed(files)}.`
      : `The user brought back the changes of your turn ${turn}, which had been undone: ${listed(files)}.`;
  record.untold = others.length < untold.length ? others : [...untold, { turn, fact }];
}

/** What the model must hear before the user's next message. */
export function pendingNoteForModel({ untold = [] }: SessionRecord): string | undefined {
  if (untold.length === 0) return undefined;
  return `[aos] ${untold.map(({ fact }) => fact).join(" ")} Read a file again before you edit it.`;
}
