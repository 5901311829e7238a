import { delimiter, isAbsolute } from "node:path";
import type { Environment, EventOf } from "@aos/protocol";
import { isInside, realTarget } from "@aos/workspace";
import type { Resources } from "../resources.ts";
import { maskLikelySecrets } from "../secrets/likely-secrets.ts";
import type { SessionRecord } from "../store/store.ts";

const NOTIFY_MS = 30_000;

type Notification = EventOf<"turn.ended" | "approval.requested">;

/** Tells a user who is not watching that a task has ended, or waits for them. */
export function notifyUser(resources: Resources, record: SessionRecord, event: Notification, env: Environment): void {
  const { log, settings } = resources;
  const { sessionId, project, title } = record;
  if (event.type === "approval.requested") {
    const { approvalId } = event;
    log.info({ sessionId, project, approvalId, title: maskLikelySecrets(event.title, env) }, "waiting for approval");
  }
  const { command } = settings.current.notify;
  if (!command) return;
  const input = `${JSON.stringify({ ...event, project, sessionTitle: title })}\n`;
  runNotifyCommand(resources, command, input, withoutProject(env, project)).catch((error: { shortMessage?: string }) =>
    log.warn({ sessionId, error: maskLikelySecrets(error.shortMessage ?? "", env) }, "notify.command failed"),
  );
}

async function runNotifyCommand(
  { catalog, home }: Resources,
  command: string,
  input: string,
  env: Environment,
): Promise<void> {
  const { execa } = await import("execa");
  await execa("/bin/sh", ["-c", command], {
    input,
    cwd: home.root,
    env: catalog.withoutKeys(env),
    extendEnv: false,
    stdout: "ignore",
    stderr: "ignore",
    timeout: NOTIFY_MS,
    // The last news of a worker that is stopping is still delivered.
    cleanup: false,
  });
}

/** The command runs unconfined, so it must not find a program that the model has written. */
function withoutProject(env: Environment, project: string): Environment {
  const folders = env.PATH?.split(delimiter).filter(
    (folder) => isAbsolute(folder) && !isInside(project, realTarget(folder)),
  );
  return { ...env, PATH: folders?.join(delimiter) };
}
