import { type Environment, type Output, Refusal } from "@aos/protocol";
import { diffWorktree, type FileDiff, splitPatch } from "@aos/workspace";
import { mayHoldSecrets } from "../approvals/guarded-files.ts";
import { withoutPrivateResults } from "../approvals/private-results.ts";
import type { Resources } from "../resources.ts";
import type { LiveSession } from "../sessions/session.ts";
import { pendingWork } from "../tasks/work-done.ts";
import { pairRenames } from "./renames.ts";

type Diff = Output<"sessions.diff">;

/** What one turn changed, or all that are not undone. For a worktree that is what a merge of it would bring. */
export async function diffSession(
  { changes, secrets, catalog }: Resources,
  session: LiveSession,
  env: Environment,
  turn?: number,
): Promise<Diff> {
  const { record } = session;
  if (turn !== undefined && turn > record.turns) {
    throw new Refusal(`Session ${record.sessionId} has no turn ${turn}.`, "not_found", "turn");
  }
  const history = changes.history(record);
  const recorded = history.turns;
  const turns = recorded.flatMap(({ turn, files, isUndone }) =>
    files.length > 0 ? [{ turn, files: files.length, undone: isUndone }] : [],
  );
  const privacy = { isPrivate: mayHoldSecrets, mask: (text: string) => secrets.mask(text) };
  if (record.worktree && turn === undefined) {
    const diff = await diffWorktree(record.worktree, pendingWork(session), catalog.withoutKeys(env));
    return { ...joined("", splitPatch(diff, privacy)), turns };
  }
  const isMissing = (each: number): boolean => each === (turn ?? each) && !recorded.some(({ turn }) => turn === each);
  return { ...joined(diffsOfEdits(session, isMissing), pairRenames(await history.diff(privacy, turn))), turns };
}

/** The events still show the edits of a turn whose record was pruned, or that the first release ran. */
function diffsOfEdits({ journal }: LiveSession, isWanted: (turn: number) => boolean): string {
  let diffs = "";
  let turn = 1;
  for (const event of withoutPrivateResults(journal.all())) {
    if (event.type === "turn.ended" && !event.parentCallId) turn++;
    if (event.type === "tool.finished" && event.diff && isWanted(turn)) diffs += event.diff.replace(/\n?$/, "\n");
  }
  return diffs;
}

function joined(start: string, files: FileDiff[]): Omit<Diff, "turns"> {
  let diff = start;
  const listed = files.map(({ text, ...file }) => {
    const from = diff.length;
    diff += text;
    return { ...file, from, to: diff.length };
  });
  return { diff, files: listed };
}
