import { type Handlers, isBusy } from "@aos/protocol";
import type { HeldActions } from "../approvals/held-actions.ts";
import type { Services } from "../services.ts";
import { pruneSessions, removeSession } from "../sessions/remove.ts";
import { mergeableWorktree, mergeTask } from "../tasks/merge.ts";

type UpkeepOperation = `sessions.${"merge" | "remove" | "prune" | "rename" | "waitAny"}`;

/** What is done with a task once it has run. */
export function upkeepHandlers(services: Services, held: HeldActions): Handlers<UpkeepOperation> {
  const { sessions, store, catalog, secrets } = services;
  return {
    "sessions.merge"(input, context) {
      const session = sessions.get(input.sessionId);
      const { sessionId, project, title } = session.record;
      const question = {
        title: `${input.squash ? "Squash" : "Merge"} ${mergeableWorktree(session).branch} into ${project}`,
        why: `A model asked for it, and it changes your own checkout. See its changes with: aos show ${sessionId} --diff`,
        scope: "merges of this task",
        detail: title,
        detailKind: "text",
      } as const;
      return held.run(session, context.caller, question, () => mergeTask(services, session, input, context));
    },

    "sessions.remove"({ sessionId, force }, { caller }) {
      const session = sessions.get(sessionId);
      const remove = () => removeSession(services, session, force, catalog.withoutKeys(caller.env));
      const question = {
        title: `Delete session ${session.record.sessionId} and its unmerged work`,
        why: "A model asked for it, and it cannot be undone.",
        scope: "deleting this session",
        detail: session.record.title,
        detailKind: "text",
      } as const;
      return force ? held.run(session, caller, question, remove) : remove();
    },

    "sessions.prune": ({ olderThanSeconds, dryRun }, { caller }) =>
      pruneSessions(services, Date.now() - olderThanSeconds * 1000, dryRun, catalog.withoutKeys(caller.env)),

    "sessions.rename"({ sessionId, title }) {
      const session = sessions.get(sessionId);
      session.record.title = secrets.mask(title).replaceAll(/\s+/g, " ");
      // Not through the journal, which would make it the latest session.
      store.save(session.record, []);
      sessions.changed(session);
      return session.describe();
    },

    async "sessions.waitAny"({ sessionIds, waitMs }, { caller }) {
      // Through the operations, since the sessions may be on other machines or in the queue.
      const client = services.client(caller);
      const all = await Promise.all(sessionIds.map((sessionId) => client.call("sessions.get", { sessionId })));
      const resting = all.find((session) => !isBusy(session) || session.state === "needs_approval");
      return (
        resting ?? Promise.race(sessionIds.map((sessionId) => client.call("sessions.wait", { sessionId, waitMs })))
      );
    },
  };
}
