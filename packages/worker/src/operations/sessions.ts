import { type Handlers, type OperationName, Refusal } from "@aos/protocol";
import { HeldActions } from "../approvals/held-actions.ts";
import { boundsFor } from "../approvals/private-files.ts";
import { locateProject } from "../approvals/trust.ts";
import type { Services } from "../services.ts";
import { choose } from "../sessions/choices.ts";
import { loadImage } from "../sessions/images.ts";
import { listSessions } from "../sessions/list.ts";
import { createSession, sendMessage } from "../sessions/requests.ts";
import { renderTranscript } from "../sessions/transcript.ts";
import { changeHandlers } from "./changes.ts";
import { upkeepHandlers } from "./upkeep.ts";

/** A busy turn's events go out in batches, so that its readers do not take the processor from it. */
const GATHER_MS = 20;

export function sessionHandlers(services: Services): Handlers<Extract<OperationName, `sessions.${string}`>> {
  const { sessions, store, catalog } = services;
  const held = new HeldActions();
  return {
    ...upkeepHandlers(services, held),
    ...changeHandlers(services, held),

    "sessions.create": (input, context) => createSession(services, input, context),
    "sessions.send": (input, context) => sendMessage(services, input, context),

    "sessions.get": ({ sessionId }) => sessions.get(sessionId).describe(),

    async "sessions.list"(input, { caller, closed }) {
      const { afterVersion, waitMs } = input;
      const project = input.project === undefined ? undefined : locateProject(input.project, caller);
      await sessions.changes.until(() => sessions.version !== afterVersion, waitMs, closed);
      return { version: sessions.version, sessions: listSessions(services, { ...input, project }) };
    },

    "sessions.latest"({ project, includeTasks }, { caller }) {
      const folder = locateProject(project, caller);
      const record = store.latestCoder(folder, includeTasks);
      if (!record) throw new Refusal(`There is no session to continue in ${folder}.`, "not_found");
      return sessions.load(record).describe();
    },

    async "sessions.wait"({ sessionId, waitMs }, { closed }) {
      const session = sessions.get(sessionId);
      await session.journal.changes.until(() => !["working", "queued"].includes(session.state), waitMs, closed);
      return session.describe();
    },

    async "sessions.events"({ sessionId, after, waitMs }, { closed }) {
      const session = sessions.get(sessionId);
      const { journal } = session;
      await journal.changes.until(() => journal.lastSeq > after, waitMs, closed);
      await journal.changes.until(() => session.state !== "working", Math.min(waitMs, GATHER_MS), closed);
      return { events: journal.read(after) };
    },

    async "sessions.stop"({ sessionId }) {
      const session = sessions.get(sessionId);
      await session.stop();
      return session.describe();
    },

    async "sessions.approve"({ sessionId, approvalId, answer, reason }) {
      const session = sessions.get(sessionId);
      const outcome = held.outcomeOf(approvalId ?? session.approvals.waiting[0]?.approvalId);
      session.approvals.answer(approvalId, answer, reason);
      await outcome;
      return session.describe();
    },

    async "sessions.update"({ sessionId, ...choices }, { caller }) {
      const session = sessions.get(sessionId);
      await choose(services, session, choices, caller);
      return session.describe();
    },

    async "sessions.pin"({ sessionId, model }, { caller }) {
      const session = sessions.get(sessionId);
      await choose(services, session, { model }, caller);
      return session.describe();
    },

    "sessions.unpin"({ sessionId }) {
      const session = sessions.get(sessionId);
      catalog.setPin(session.record.sessionId, null);
      sessions.changed(session);
      return session.describe();
    },

    "sessions.image": ({ sessionId, imageId }) => loadImage(store, sessions.get(sessionId).record.sessionId, imageId),

    "sessions.transcript"({ sessionId, maxCharacters }, { caller }) {
      const { record, journal } = sessions.get(sessionId);
      const bounds = boundsFor(record, services.home.root, caller.env);
      return { transcript: renderTranscript(journal.all(), maxCharacters, bounds) };
    },
  };
}
