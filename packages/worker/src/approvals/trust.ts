import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative, resolve } from "node:path";
import { BUILT_IN_AGENTS } from "@aos/drivers/agents";
import { type AgentName, type Caller, expandHome, foldersToRoot, homeOf, type Output, Refusal } from "@aos/protocol";
import type { Store } from "../store/store.ts";

/** The folder that a caller means, with its symlinks resolved. */
export function locateProject(project: string, { cwd, env }: Caller): string {
  // No shell has expanded a path that was typed into the web app.
  const path = resolve(cwd, expandHome(project, homeOf(env)));
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (!stats) throw new Refusal(`The project folder ${path} does not exist.`, "not_found", "project");
  if (!stats.isDirectory()) throw new Refusal(`${path} is a file. A project is a folder.`, "invalid", "project");
  return realpathSync(path);
}

export function setTrust(store: Store, project: string, trusted: boolean): void {
  store.remember(`trust ${project}`, trusted);
}

/** A decision holds for a repository's subfolders, but not for another repository inside it. */
export function inspectTrust(
  store: Store,
  project: string,
  userHome = homedir(),
  agent?: AgentName,
): Output<"projects.inspect"> {
  const folders = foldersToRoot(project);
  const decisions = folders.map((folder) => store.recall<boolean>(`trust ${folder}`));
  const files = folders
    .filter((folder) => folder !== userHome)
    .flatMap((folder) => filesNeedingTrust(agent).map((name) => join(folder, name)))
    .filter((file) => existsSync(file));
  return {
    project,
    trusted: decisions.find((decision) => decision !== undefined) ?? null,
    files: files.map((file) => relative(project, file)),
  };
}

/** With no agent, those of them all. */
function filesNeedingTrust(agent: AgentName | undefined): string[] {
  const profiles = BUILT_IN_AGENTS.filter(({ name }) => agent === undefined || name === agent);
  return [...profiles.flatMap(({ files }) => (files === "unknown" ? [] : files.needTrust)), ".agent-os/settings.json"];
}
