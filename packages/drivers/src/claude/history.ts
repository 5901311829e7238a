import { existsSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Environment } from "@aos/protocol";
import type { Conversation } from "../driver.ts";
import { listFolder } from "../fingerprint.ts";
import { configFolder } from "./folders.ts";

// A conversation's state is Claude Code's own id for it.
const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

export function findTranscript(id: string, env: Environment): string | undefined {
  if (!ID.test(id)) return undefined;
  const projects = join(configFolder(env), "projects");
  return listFolder(projects)
    .map((project) => join(projects, project, `${id}.jsonl`))
    .find((file) => existsSync(file));
}

/** Claude Code keeps a folder of transcripts for each project, and continues the one that changed last. */
export function latestConversation(cwd: string, env: Environment): Conversation | undefined {
  const folder = join(configFolder(env), "projects", cwd.replaceAll(/[^a-z\d]/gi, "-"));
  return listFolder(folder)
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => ({ state: basename(name, ".jsonl"), usedAt: statSync(join(folder, name)).mtimeMs }))
    .toSorted((a, b) => b.usedAt - a.usedAt)[0];
}

/** Deletes each transcript, with its subagents' transcripts, saved outputs and copies of files. */
export async function forgetConversations(ids: string[], env: Environment): Promise<void> {
  for (const id of ids.filter((each) => ID.test(each))) {
    const transcript = findTranscript(id, env);
    const own = transcript ? [transcript, transcript.replace(/\.jsonl$/, "")] : [];
    const shared = ["file-history", "session-env", "tasks"].map((folder) => join(configFolder(env), folder, id));
    for (const path of [...own, ...shared]) await rm(path, { recursive: true, force: true });
  }
}
