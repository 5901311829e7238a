import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type AgentModel, type Environment, MAX_TIMER_MS, type McpServers } from "@aos/protocol";
import { modelName, TOKEN_HEADER } from "@aos/protocol";
import type { DriverOptions } from "../driver.ts";
import { fitLimits } from "../limits.ts";
import { bypassProxyForLoopback } from "../process/index.ts";
import { CLOUD_PLATFORM, DEFAULT_MODEL } from "./login.ts";

/** A hook may wait for a person. */
export const HOOK_TIMEOUT_SECONDS = Math.floor(MAX_TIMER_MS / 1000);

/** These are set where aos is itself called from Claude Code, or would switch the hooks off. */
const NOT_INHERITED =
  /^(CLAUDECODE|CLAUDE_(PID|EFFORT)|CLAUDE_CODE_(SESSION_.*|CHILD_.*|MESSAGING_.*|ENTRYPOINT|SIMPLE|SAFE_MODE))$/;
const OWN_LOGIN = /^(ANTHROPIC_|CLAUDE_CODE_OAUTH_)/;
/** Claude Code compacts when less is free than the output limit, up to the first of these, plus the second. */
const RESERVED_OUTPUT = 20_000;
const COMPACTION_BUFFER = 13_000;

export interface LaunchSpec {
  env: Environment;
  trusted: boolean;
  /** With none, or a direct one, Claude Code uses the user's own login. */
  model: AgentModel | undefined;
  /** Names the process at the gateway. */
  token: string;
  mcpServers: McpServers;
  /** Added to the end of the system prompt. */
  instructions: string;
  /** What this way of running it adds. */
  variables: Environment;
  settings: object;
}

export interface LaunchConfig extends Disposable {
  folder: string;
  args: string[];
  env: Environment;
  /** Sets these for the commands from now on. */
  addToCommands(variables: Record<string, string>): void;
}

export function launchRoot({ home }: DriverOptions): string {
  return join(home.agents, "claude");
}

/** Writes what Claude Code is started from into a private folder. The user's own files are only read, by Claude Code. */
export function writeLaunchConfig(options: DriverOptions, spec: LaunchSpec): LaunchConfig {
  const { model, trusted } = spec;
  mkdirSync(launchRoot(options), { recursive: true, mode: 0o700 });
  const folder = mkdtempSync(`${launchRoot(options)}/`);
  const write = (name: string, text: string): string => {
    writeFileSync(join(folder, name), text, { mode: 0o600 });
    return join(folder, name);
  };
  const served = model?.direct === false ? model : undefined;
  const own = { ...spec.variables, ...(served && gatewayVariables(served, options.gatewayOrigin, spec.token)) };
  const env = { ...bypassProxyForLoopback(inheritedVariables(spec.env, served !== undefined)), ...own };
  // These settings outrank the user's and the project's, whose `env` would in turn outrank the environment.
  const settings = { ...spec.settings, disableAllHooks: false, env: own };
  const servers = Object.entries(spec.mcpServers).map(
    ([name, server]) => [name, { type: "url" in server ? "http" : "stdio", ...server }] as const,
  );
  const args = [`--settings=${write("settings.json", JSON.stringify(settings))}`];
  if (!trusted) args.push("--setting-sources=user");
  if (spec.instructions) args.push(`--append-system-prompt-file=${write("instructions.md", spec.instructions)}`);
  if (served) args.push(`--model=${modelName(served)}`);
  else if (model && model.id !== DEFAULT_MODEL) args.push(`--model=${model.id}`);
  if (servers.length > 0) {
    args.push(`--mcp-config=${write("mcp.json", JSON.stringify({ mcpServers: Object.fromEntries(servers) }))}`);
  }
  // Claude Code reads the script once, and the shell this file before each command.
  const added = write("added.sh", "");
  return {
    folder,
    args,
    env: { ...env, CLAUDE_ENV_FILE: write("env.sh", `${restoringScript(env, spec.env)}\n. ${quoted(added)}`) },
    addToCommands: (variables) =>
      writeFileSync(
        added,
        Object.entries(variables)
          .map(([name, value]) => assignment(name, value))
          .join("\n"),
      ),
    [Symbol.dispose]: () => rmSync(folder, { recursive: true, force: true }),
  };
}

function inheritedVariables(env: Environment, usesGateway: boolean): Environment {
  const isLeftOut = (name: string): boolean =>
    NOT_INHERITED.test(name) || (usesGateway && (OWN_LOGIN.test(name) || CLOUD_PLATFORM.test(name)));
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isLeftOut(name)));
}

function gatewayVariables(model: AgentModel, origin: string, token: string): Environment {
  const families = ["HAIKU", "SONNET", "OPUS", "FABLE"].map((family) => `ANTHROPIC_DEFAULT_${family}_MODEL`);
  const never = String(MAX_TIMER_MS);
  return {
    CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST: "1",
    ANTHROPIC_BASE_URL: origin,
    ANTHROPIC_AUTH_TOKEN: token,
    ANTHROPIC_CUSTOM_HEADERS: `${TOKEN_HEADER}: ${token}`,
    // Subagents and side requests name a family of Claude's, which the server does not have.
    ...Object.fromEntries(families.map((name) => [name, modelName(model)])),
    CLAUDE_CODE_MAX_CONTEXT_TOKENS: String(windowToTell(model)),
    CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(fitLimits(model).output),
    // The gateway retries and keeps the time limits.
    CLAUDE_CODE_MAX_RETRIES: "0",
    CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK: "1",
    API_TIMEOUT_MS: never,
    CLAUDE_STREAM_IDLE_TIMEOUT_MS: never,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    ENABLE_TOOL_SEARCH: "false",
  };
}

/**
 * The served window, unless Claude Code's fixed reserve would take over half of it, so that it compacted at every step.
 * Then it is the window in which that reserve leaves as much room as the other agents have.
 */
export function windowToTell(model: Pick<AgentModel, "contextWindow" | "maxTokens">): number {
  const { contextWindow } = model;
  const { output, reserve } = fitLimits(model);
  const ownReserve = Math.min(output, RESERVED_OUTPUT) + COMPACTION_BUFFER;
  return ownReserve <= contextWindow / 2 ? contextWindow : contextWindow - reserve + ownReserve;
}

/** Claude Code runs this before each command, which so gets the caller's variables, and no token. */
function restoringScript(given: Environment, callers: Environment): string {
  const names = Object.keys(given).filter((name) => given[name] !== callers[name] || OWN_LOGIN.test(name));
  const lines = names.map((name) => assignment(name, OWN_LOGIN.test(name) ? undefined : callers[name]));
  if (callers.CLAUDE_ENV_FILE) lines.push(`. ${quoted(callers.CLAUDE_ENV_FILE)}`);
  return lines.join("\n");
}

function assignment(name: string, value: string | undefined): string {
  return value === undefined ? `unset ${name}` : `export ${name}=${quoted(value)}`;
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
