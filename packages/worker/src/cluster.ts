import type { DatabaseSync } from "node:sqlite";
import { messageOf } from "@aos/protocol";
import { Cluster, type LocalWorker } from "@aos/cluster";
import { MIN_SECRET_LENGTH } from "@aos/models";
import { NEXT_STEP } from "@aos/protocol";
import { composeEnding } from "@aos/turn";
import { isInside, realTarget, runGit } from "@aos/workspace";
import { locateProject } from "./approvals/trust.ts";
import type { Services } from "./services.ts";
import { eraseSessions } from "./sessions/remove.ts";
import { titleOf } from "./sessions/session.ts";
import { newSessionId } from "./sessions/sessions.ts";
import { renderTranscript } from "./sessions/transcript.ts";
import { commitQueuedWork } from "./tasks/worktree.ts";

const endings: LocalWorker["endings"] = {
  compose: (cause, turn) => composeEnding(cause, turn ?? {}),
  withNextStep: (ending, nextStep) => ({
    ...ending,
    notice: ending.notice && `${ending.notice.replace(`\n${NEXT_STEP}`, "")}\n${nextStep}`,
  }),
};

/** Wires the cluster's ports to this worker. */
export function openCluster(services: Services, database: DatabaseSync): Cluster {
  const { home, store, settings, log, catalog, secrets, sessions } = services;
  return new Cluster({
    home,
    database,
    endings,
    facts: store,
    client: (caller) => services.client(caller),
    settings: { current: () => settings.current, refuseIfUnusable: () => settings.refuseIfUnusable() },
    warn: (message, problem) => log.warn({ problem }, message),
    slotsOf: async ({ provider, id }, env) => (await catalog.route(provider, id, env)).slots,
    secrets: {
      withoutKeys: (env) => catalog.withoutKeys(env),
      add(secret) {
        if (secret.length >= MIN_SECRET_LENGTH) secrets.add(secret);
      },
      maskAll: (value) => secrets.maskAll(value),
    },
    sessions: {
      announce: () => sessions.announce(),
      idsStartingWith: (start) => store.sessionsStartingWith(start).map(({ sessionId }) => sessionId),
      running: () => sessions.running.map(({ record }) => record),
      removeWithin: (folder, env) =>
        eraseSessions(services, store.sessionsWithin(folder), env).catch((error: unknown) =>
          log.warn({ problem: messageOf(error) }, "a queued task's session stays until the next start"),
        ),
      newId: newSessionId,
      titleOf,
      locateProject,
      transcript: renderTranscript,
    },
    git: {
      run: runGit,
      leadsOutOf: (folder, path) => !isInside(folder, realTarget(path)),
      commitWork: (sessionId, checkout, env) => commitQueuedWork(sessions.get(sessionId), checkout, env),
    },
  });
}
