import { resolve } from "node:path";
import { type Environment, expandHome, type Finding, homeOf, messageOf, Refusal } from "@aos/protocol";
import type { SandboxScope } from "@aos/sandbox/confine";
import { isInside, realTarget } from "@aos/workspace";
import type { Resources } from "../resources.ts";

/** The folders beside the project that the user's settings let commands write. */
export function alsoWritable({ settings }: Resources, project: string, env: Environment): string[] {
  return settings.current.sandbox.allowWrite.map((path) => realTarget(resolve(project, expandHome(path, homeOf(env)))));
}

/** Refuses where no sandbox can start, since `auto` never runs a command unconfined. */
export async function openScope(resources: Resources, project: string, env: Environment): Promise<SandboxScope> {
  const refuse = (why: string): never => {
    throw new Refusal(`The mode auto needs a sandbox, and none can start here. ${why}`, "invalid", "mode");
  };
  if (isInside(project, realTarget(homeOf(env))))
    refuse("The project holds your whole home folder: choose one inside it.");
  const writable = [project, ...alsoWritable(resources, project, env)];
  const options = { env, writable, hosts: resources.settings.current.sandbox.allowHosts };
  return (await resources.sandbox()).open(options).catch((error: unknown) => refuse(messageOf(error)));
}

export async function refuseWithoutSandbox(resources: Resources, project: string, env: Environment): Promise<void> {
  await using _ = await openScope(resources, project, env);
}

export async function examineSandbox({ settings, sandbox }: Resources, env: Environment): Promise<Finding> {
  const about = { area: "agent", subject: "sandbox" } as const;
  try {
    await using _ = await (await sandbox()).open({ env, writable: [], hosts: settings.current.sandbox.allowHosts });
    return { ...about, level: "ok", message: "The sandbox for --mode auto works.", fix: null };
  } catch (error) {
    const level = settings.current.mode === "auto" ? "problem" : "warning";
    return { ...about, level, message: "No sandbox can start, so --mode auto is refused.", fix: messageOf(error) };
  }
}
