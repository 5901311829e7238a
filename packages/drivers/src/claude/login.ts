import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type AgentModel, type Environment, parseJson } from "@aos/protocol";
import { configFolder, stateFile } from "./folders.ts";

/** Stands for whichever model the user's own settings choose. */
export const DEFAULT_MODEL = "default";
export const CLOUD_PLATFORM = /^CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY|ANTHROPIC_AWS|GATEWAY)$/;

/** The model that Claude Code reaches by itself, if the user has logged in. */
export async function loginModel(env: Environment, id = DEFAULT_MODEL): Promise<AgentModel | undefined> {
  if (!(await isLoggedIn(env))) return undefined;
  const limits = { contextWindow: 200_000, maxTokens: 32_000, limitsAreGuessed: true };
  const reach = { protocol: "anthropic", direct: true, local: false, upstreamUrl: "" } as const;
  return { provider: "claude", id, name: id, ...reach, ...limits, reasoning: true, vision: true, native: {} };
}

async function isLoggedIn(env: Environment): Promise<boolean> {
  if (env.CLAUDE_CODE_OAUTH_TOKEN || Object.keys(env).some((name) => CLOUD_PLATFORM.test(name) && env[name]))
    return true;
  if ((await jsonIn(join(configFolder(env), ".credentials.json"))).claudeAiOauth) return true;
  // On macOS the login itself is in the keychain.
  const { oauthAccount, primaryApiKey } = await jsonIn(stateFile(env));
  return Boolean(oauthAccount ?? primaryApiKey);
}

async function jsonIn(file: string): Promise<Record<string, unknown>> {
  return Object(parseJson(await readFile(file, "utf8").catch(() => ""))) as Record<string, unknown>;
}
