import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { crc32 } from "node:zlib";
import { Refusal, type Usage } from "@aos/protocol";
import { agentSetup } from "../arms/agent-setup.ts";
import { BARE } from "../arms/bare.ts";
import { SUPERVISED } from "../arms/supervised.ts";
import type { Conditions } from "../conditions.ts";
import { Cell, type Execution } from "../confinement/cell.ts";
import type { Launch } from "../confinement/launch.ts";
import type { Exchange } from "../relay/exchange.ts";
import { startRelay } from "../relay/relay.ts";
import type { Subject } from "../subject.ts";
import { leftUntouched, runCheck } from "../tasks/check.ts";
import { falseDoneOf, type Transcript, type Try } from "./result.ts";

const SOCKET = "relay.sock";
/** Answers about the account or the server's state, which say nothing of the model. */
const OUT_OF_SERVICE = [401, 402, 403, 404, 429, 502, 503, 529];

export interface Run {
  subject: Subject;
  conditions: Conditions;
  confined: boolean;
  signal: AbortSignal;
}

/** Throws a Refusal if the try says nothing of the model, so that it is run again and never counted. */
export async function runTry({ task, seed, arm: armName }: Try, run: Run): Promise<Transcript> {
  const { subject, conditions, signal } = run;
  const arm = armName === "bare" ? BARE[conditions.agent] : SUPERVISED;
  using cell = new Cell(run.confined);
  using relay = await startRelay({
    socket: join(cell.root, SOCKET),
    subject,
    // With one seed for all tasks, their replies would tend to begin alike.
    sampling: { ...conditions, seed: conditions.seeded ? crc32(`${task.id} ${seed}`) >>> 1 : undefined },
    maxRequests: conditions.maxRequests,
  });
  const port = await freePort();
  const { model, files, env } = agentSetup(subject.model, conditions, port);
  cell.write("home", files);
  cell.write("project", task.files);

  const { prompt } = task;
  const launch: Launch = { port, socket: cell.scratch(SOCKET), ...arm.launch({ cell, conditions, model, prompt }) };
  const overtime = AbortSignal.timeout(conditions.maxSeconds * 1000);
  const startedAt = performance.now();
  const agent = await cell.runNode([cell.checkout("eval/confinement/launch.ts")], {
    env,
    input: JSON.stringify(launch),
    signal: AbortSignal.any([signal, overtime, relay.exhausted]),
  });
  const seconds = Math.round((performance.now() - startedAt) / 100) / 10;
  const limit = (relay.exhausted.aborted && "max_requests") || (overtime.aborted && "max_seconds");
  signal.throwIfAborted();
  const { exchanges } = relay;
  const problem = outage(exchanges, agent);
  if (problem) throw new Refusal(`${stripVTControlCharacters(problem)}\nRun the same command to resume.`);

  const claim = { ...arm.read(agent), ...(limit && { finished: false, ending: limit }) };
  const untouched = leftUntouched(task, cell);
  const { passed, output } = await runCheck(task, cell);
  signal.throwIfAborted();
  const result = {
    task: task.id,
    level: task.level,
    heldOut: task.heldOut ?? false,
    seed,
    arm: armName,
    solved: passed,
    ending: claim.ending,
    falseDone: falseDoneOf(claim, passed, untouched),
    repairs: claim.repairs,
    requests: exchanges.length,
    usage: totalUsage(exchanges),
    seconds,
  };
  return { result, prompt, checkOutput: output, exchanges, agent };
}

function outage(exchanges: Exchange[], { stdout, stderr }: Execution): string | undefined {
  const last = exchanges.at(-1);
  if (!last) return `The agent sent the model no request. It said: ${(stderr || stdout).slice(-1000) || "nothing"}`;
  if (last.broke && !last.status) return `The model's server cannot be reached (${last.broke}).`;
  if (!OUT_OF_SERVICE.includes(last.status ?? 0)) return undefined;
  return `The model's server answered with HTTP ${last.status}: ${last.text.slice(0, 300)}`;
}

function totalUsage(exchanges: Exchange[]): Usage | null {
  const reported = exchanges.flatMap(({ usage }) => usage ?? []);
  const sum = (field: keyof Usage): number => reported.reduce((total, usage) => total + usage[field], 0);
  return reported.length > 0 ? { inputTokens: sum("inputTokens"), outputTokens: sum("outputTokens") } : null;
}

/** Any port is free in a confined cell, but an unconfined one shares ours. */
async function freePort(): Promise<number> {
  await using server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}
