import type { Client, Session } from "@aos/protocol";
import { connect, count, endingLabel, readEvents, Refusal, STATE_LABELS } from "@aos/protocol/client";
import { dotted, duration } from "../terminal/format.ts";
import { complain, type JsonFlag, print, printJson } from "../terminal/output.ts";
import { withVisibleControls } from "../terminal/safe-text.ts";
import { paintDiff } from "../terminal/style.ts";
import { facts } from "../terminal/table.ts";
import { describeWaitingApproval } from "../turns/describe.ts";
import { Transcript } from "../turns/transcript.ts";
import { renderMarkdown } from "./markdown.ts";

interface ShowFlags extends JsonFlag {
  diff?: boolean;
  turn?: number;
  all?: boolean;
  markdown?: boolean;
}

export async function showSession(id: string, flags: ShowFlags): Promise<void> {
  if (flags.turn && !flags.diff) throw new Refusal("--turn needs --diff.");
  const client = await connect();
  const session = await client.call("sessions.get", { sessionId: id });
  const changes = flags.diff
    ? await client.call("sessions.diff", { sessionId: session.sessionId, turn: flags.turn })
    : undefined;
  if (flags.json) return printJson({ ...session, ...changes });
  if (changes) return printDiff(changes.diff);
  if (flags.markdown) return print(renderMarkdown(session.title, await Array.fromAsync(readEvents(client, session))));
  print(`${describeSession(session)}\n`);
  await replay(client, session, flags.all ? 0 : session.turnSeq);
}

function describeSession(session: Session): string {
  const { worktree, limits, pinnedModel, queue, attempts = 1, escalate = [] } = session;
  return facts([
    ["Session", dotted(session.sessionId, session.title)],
    ["State", session.state === "done" && session.ending ? endingLabel(session.ending) : STATE_LABELS[session.state]],
    ["Machine", session.machine ?? queue?.takenBy],
    ["Project", session.project],
    ["Queued from", queue && `${queue.commit.slice(0, 12)} of ${queue.remote}`],
    ["Branch", session.ending?.branch],
    ["Worktree", worktree && `${worktree.path}, on branch ${worktree.branch}`],
    ["Agent", dotted(session.agent, session.role, `${session.mode} mode`, session.terminal && "in its own interface")],
    ["Model", pinnedModel ? `${pinnedModel} (pinned)` : session.model],
    ["Attempts", attempts > 1 ? `up to ${attempts} for each model` : undefined],
    ["Escalates to", escalate.join(", then ")],
    ["Check", session.check],
    ["Allows", session.allow?.join(", ")],
    [
      "Limits",
      dotted(
        limits.steps !== undefined && count(limits.steps, "step"),
        limits.tokens !== undefined && count(limits.tokens, "token"),
        limits.seconds !== undefined && duration(limits.seconds * 1000),
      ),
    ],
    ["Analyst", session.analystId],
    ["Works for", session.parentId],
  ]);
}

async function replay(client: Client, session: Session, after: number): Promise<void> {
  const { sessionId, approvals } = session;
  const transcript = new Transcript({ showsPrompts: true });
  for await (const event of readEvents(client, session, after)) transcript.show(event);
  for (const approval of approvals) transcript.output.lines(describeWaitingApproval(sessionId, approval), "approval");
  transcript.output.close();
}

/** A file or a pipe gets the exact patch, for `git apply`. */
function printDiff(diff: string): void {
  const shown = process.stdout.isTTY ? withVisibleControls(diff) : diff;
  process.stdout.write(process.stdout.isTTY ? paintDiff(shown) : shown);
  if (!diff) complain("This session has changed nothing.");
  if (shown !== diff) complain("Control characters are spelled out here. Redirect to a file for the exact patch.");
}
