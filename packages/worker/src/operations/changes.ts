import { type Caller, capitalised, type Handlers, type Output } from "@aos/protocol";
import type { HeldActions } from "../approvals/held-actions.ts";
import { diffSession } from "../changes/diff.ts";
import { restoreIfIdle, type RestoreRequest } from "../changes/undo.ts";
import type { Services } from "../services.ts";

export function changeHandlers(
  services: Services,
  held: HeldActions,
): Handlers<`sessions.${"diff" | "undo" | "redo"}`> {
  const { sessions } = services;

  async function restore(
    id: string,
    request: Omit<RestoreRequest, "env">,
    caller: Caller,
  ): Promise<Output<"sessions.undo">> {
    const session = sessions.get(id);
    const { sessionId, title } = session.record;
    const act = () => restoreIfIdle(services, session, { ...request, env: caller.env });
    const question = {
      title: `${capitalised(request.action)} a turn of session ${sessionId}`,
      why: "A model asked for it, and it changes files.",
      scope: "undoing and redoing this task",
      detail: title,
      detailKind: "text",
    } as const;
    return { sessionId, ...(await (caller.maxMode === "ask" ? held.run(session, caller, question, act) : act())) };
  }

  return {
    "sessions.diff": ({ sessionId, turn }, { caller }) =>
      diffSession(services, sessions.get(sessionId), caller.env, turn),
    "sessions.undo": ({ sessionId, ...choice }, { caller }) =>
      restore(sessionId, { action: "undo", ...choice }, caller),
    "sessions.redo": ({ sessionId, ...choice }, { caller }) =>
      restore(sessionId, { action: "redo", ...choice }, caller),
  };
}
