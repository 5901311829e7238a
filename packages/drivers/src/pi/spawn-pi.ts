// The worker's entry loads this before all else, so it must stay small.
import { join } from "node:path";
import type { Environment } from "@aos/protocol";
import { type AgentProcess, spawnAgent } from "../process/agent-process.ts";

/** What Node or Pi reads once, at the start. The rest of a caller's environment comes with each run. */
const START_VARIABLES =
  /^((HOME|TMPDIR|LANG|(https?|all|no)_proxy)$|(NODE|SSL|OPENSSL|LC|LD|DYLD)_|PI_(?!SESSION_|MODEL$))/i;
const HEAD_START_KEPT_MS = 10_000;

let early: { agent: AgentProcess; kind: string; timer: NodeJS.Timeout } | undefined;

export function harnessFile(assetsDir: string): string {
  return join(assetsDir, "pi/main.mjs");
}

/** One process can serve two environments only if they are of the same kind. */
export function kindOf(env: Environment): string {
  return JSON.stringify(Object.entries(startVariables(env)).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** Lets Pi load while the worker does. Both take about as long. */
export function givePiHeadStart(assetsDir: string, env: Environment): void {
  const agent = spawnPi(assetsDir, env);
  const letGo = (): void => {
    early = undefined;
    void agent.end();
  };
  early = { agent, kind: kindOf(env), timer: setTimeout(letGo, HEAD_START_KEPT_MS).unref() };
}

/** A process that loads Pi's code, and then waits for its arguments, as a line of JSON on standard input. */
export function spawnPi(assetsDir: string, env: Environment): AgentProcess {
  if (early?.kind !== kindOf(env)) {
    return spawnAgent({
      command: process.execPath,
      // Loading Pi makes much garbage, which a small young heap would stop to collect again and again.
      args: ["--min-semi-space-size=16", harnessFile(assetsDir)],
      cwd: "/",
      env: startVariables(env),
    });
  }
  const { agent, timer } = early;
  clearTimeout(timer);
  early = undefined;
  return agent;
}

function startVariables(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => START_VARIABLES.test(name)));
}
