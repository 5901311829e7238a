import { existsSync, readFileSync } from "node:fs";
import { constants } from "node:os";
import type { TerminalProfile } from "@aos/drivers";
import type { AgentName, Client } from "@aos/protocol";
import { connect, EXIT } from "@aos/protocol/client";
import { execa } from "execa";
import { askAboutTrust } from "../setup/trust-prompt.ts";
import { interceptInterrupts } from "../terminal/interrupt.ts";
import { canAsk } from "../terminal/keyboard.ts";
import { complain } from "../terminal/output.ts";
import { takeCheck } from "./check-flag.ts";

/** Hands the terminal to an agent's own interface, which the worker supervises while this connection lasts. */
export async function openAgentTerminal(agent: AgentName, profile: TerminalProfile, given: string[]): Promise<void> {
  const { check, args: rest } = takeCheck(given);
  const typed = profile.takeFolder?.(rest, process.cwd()) ?? { cwd: ".", args: rest };
  process.chdir(typed.cwd);
  process.env.PWD = process.cwd();
  const client = await connect();
  await askAboutTrust(client, process.cwd(), agent);
  if (canAsk()) await offerLocalServers(client);
  const { command, args, cwd, env, noticeFile } = await client.call("terminals.open", {
    agent,
    args: typed.args,
    check,
  });
  const child = execa(command, args, { cwd, env, extendEnv: false, stdio: "inherit", reject: false });
  // The terminal sends Ctrl-C to the agent as well, which gives it a meaning of its own.
  interceptInterrupts(() => {});
  for (const signal of ["SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  const { exitCode, signal, shortMessage } = await child;
  if (exitCode === undefined && !signal) throw new Error(shortMessage);
  if (client.closed.aborted)
    complain(`The worker stopped while ${agent} was open. \`aos ${agent} --continue\` resumes.`);
  process.exitCode = signal ? 128 + constants.signals[signal] : exitCode;
  if (!noticeFile || !existsSync(noticeFile)) return;
  console.error(readFileSync(noticeFile, "utf8"));
  process.exitCode = EXIT.ended_early;
}

/** With no model and no server to offer, the agent opens all the same: its user may have come to log in. */
async function offerLocalServers(client: Client): Promise<void> {
  if ((await client.call("models.list", {})).models.length > 0) return;
  if ((await client.call("providers.detect", {})).servers.length === 0) return;
  await (await import("../setup/first-run.ts")).setUpFirstModel(client, process.cwd());
}
