import type { Model } from "../catalog.ts";
import { endingLabel } from "../labels.ts";
import { Session, type SessionState } from "../session.ts";
import { shorten } from "../shorten.ts";
import { type OperationName, operations, type Output } from "./index.ts";

const MAX_TEXT_CHARACTERS = 4000;
const MAX_DIFF_CHARACTERS = 20_000;

const STATUS: Record<SessionState, string> = {
  idle: "Not started: it has had no message yet.",
  queued: "NOT finished: it is queued. Call wait_task.",
  working: "NOT finished: it is still working. Call wait_task.",
  needs_approval: "NOT finished: it waits for the user's approval, which you cannot give. Tell the user.",
  done: "Done.",
  ended_early: "NOT finished: it ended early. Read the notice.",
  stopped: "NOT finished: it was stopped.",
};

const presenters: { [Name in OperationName]?: (output: Output<Name>) => unknown } = {
  "sessions.create": accepted,
  "sessions.send": accepted,
  "sessions.list": ({ sessions, notices }) => ({
    tasks: sessions.map(taskRow),
    notices: notices?.length ? notices : null,
  }),
  "sessions.transcript": ({ transcript }) => transcript,
  "sessions.diff": ({ diff }) => shorten(diff, MAX_DIFF_CHARACTERS) || "The task has changed nothing.",
  "sessions.merge": ({ sent, ...result }) => ({
    ...result,
    status: sent && "NOT merged: the task is resolving these files. Call wait_task, then merge_task again.",
  }),
  "sessions.pin": pin,
  "sessions.unpin": pin,
  "providers.list": ({ providers, notices }) => ({
    providers: providers.map(({ name, state, baseUrl, source }) =>
      source === "preset" ? { name, state } : { name, state, baseUrl },
    ),
    notices,
  }),
  "models.list": ({ models, ...rest }) => ({ ...rest, models: models.map(modelRow) }),
  "models.available": ({ models, source }) => ({ source, models: models.map(({ name }) => name) }),
};

/** Text as it is, and anything else as one line of JSON without its nulls. */
export function presentResult(operation: OperationName, output: unknown): string {
  const present = presenters[operation] ?? (operations[operation].output === Session ? taskReport : undefined);
  const result = present ? present(output as never) : output;
  return typeof result === "string" ? result : JSON.stringify(result, (_, value: unknown) => value ?? undefined);
}

function accepted({ sessionId }: Output<"sessions.send">): object {
  return { sessionId, finished: false, status: "Accepted, and NOT finished. Call wait_task." };
}

function pin({ sessionId, pinnedModel }: Session): object {
  return { sessionId, pinned: pinnedModel !== null, model: pinnedModel };
}

function modelRow({ name, added, obstacle, settings, capabilities }: Model): object {
  const { contextWindow } = capabilities;
  return { name, added: added || null, obstacle: obstacle?.label, contextWindow, roleHint: settings.roleHint };
}

function stateOf(session: Session): { sessionId: string; state: SessionState; finished: boolean } {
  const { sessionId, state } = session;
  return { sessionId, state, finished: state === "done" };
}

function taskRow(session: Session): object {
  const { ending, title, project, machine } = session;
  return { ...stateOf(session), reason: ending?.reason, title, project, machine };
}

function taskReport(session: Session): object {
  const { sessionId, state, ending, approvals, worktree } = session;
  const head = stateOf(session);
  return {
    ...head,
    status: head.finished && ending ? `${endingLabel(ending)}.` : STATUS[state],
    verifiedBy: head.finished ? ending?.verifiedBy : null,
    warnings: ending?.warnings.length ? ending.warnings : null,
    reason: ending?.reason,
    notice: ending?.notice,
    ...((ending?.attempts ?? 1) > 1 && { attempts: ending?.attempts, model: ending?.model }),
    steps: ending?.steps,
    usage: ending?.usage,
    verdict: ending?.verdict,
    approvals: approvals.length > 0 ? approvals.map(({ title }) => title) : null,
    userCommand: approvals.length > 0 ? `aos approve ${sessionId}` : null,
    worktree,
    machine: session.machine,
    branch: ending?.branch,
    // A model that stops half way often claims success, so that its words must not pass for a result.
    [head.finished ? "reply" : "unverifiedText"]: ending?.text ? endOf(ending.text) : null,
  };
}

function endOf(text: string): string {
  if (text.length <= MAX_TEXT_CHARACTERS) return text;
  return `[read_transcript has the start] …${text.slice(-MAX_TEXT_CHARACTERS).toWellFormed()}`;
}
