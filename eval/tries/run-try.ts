import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { crc32 } from "node:zlib";
import { Refusal } from "@aos/protocol";
import { agentSetup } from "../arms/agent-setup.ts";
import type { Claim } from "../arms/arm.ts";
import { BARE } from "../arms/bare.ts";
import { SUPERVISED } from "../arms/supervised.ts";
import type { Conditions, Supervision } from "../conditions.ts";
import { CLAUDE } from "../confinement/bubblewrap.ts";
import { Cell, type Execution } from "../confinement/cell.ts";
import type { Launch } from "../confinement/launch.ts";
import { cacheUse, type Exchange, totalUsage } from "../relay/exchange.ts";
import { startRelay } from "../relay/relay.ts";
import type { Subject } from "../subject.ts";
import type { Task } from "../tasks/task.ts";
import { Judge } from "./judge.ts";
import { falseDoneOf, Result, type Transcript, type Try } from "./result.ts";

const SOCKET = "relay.sock";
const CHECK_SOCKET = "check.sock";
/** Answers about the account or the server's state, which say nothing of the model. */
const OUT_OF_SERVICE = [401, 402, 403, 404, 429, 502, 503, 529];

export interface Run {
  subject: Subject;
  conditions: Conditions;
  supervision: Supervision;
  confined: boolean;
  signal: AbortSignal;
}

/** Throws a Refusal if the try says nothing of the model, so that it is run again and never counted. */
export async function runTry({ task, seed, arm: armName }: Try, run: Run): Promise<Transcript> {
  const { subject, conditions, supervision, signal } = run;
  const isSupervised = armName === "supervised";
  const attempts = isSupervised ? supervision.attempts : 1;
  const arm = isSupervised ? SUPERVISED : BARE[conditions.agent];
  using cell = new Cell(run.confined);
  using relay = await startRelay({
    socket: join(cell.root, SOCKET),
    subject,
    // With one seed for all tasks, their replies would tend to begin alike.
    sampling: { ...conditions, seed: conditions.seeded ? crc32(`${task.id} ${seed}`) >>> 2 : undefined },
    maxRequests: conditions.maxRequests * attempts,
  });
  const port = await freePort();
  const { model, files, env } = agentSetup(subject.model, conditions, port);
  cell.write("home", files);
  task.setUp(cell);
  const judge = new Judge(cell);

  const { prompt, goal } = task;
  const isChecked = isSupervised && supervision.check && goal.kind === "change";
  using checks = isChecked ? await judge.serve(goal, join(cell.root, CHECK_SOCKET)) : undefined;
  const checkSocket = checks && cell.scratch(CHECK_SOCKET);
  const commands = arm.launch({ cell, conditions, supervision, model, prompt, checkSocket });
  const launch: Launch = { port, socket: cell.scratch(SOCKET), ...commands };
  const overtime = AbortSignal.timeout(conditions.maxSeconds * attempts * 1000);
  const startedAt = performance.now();
  const agent = await cell.run([cell.node, cell.checkout("eval/confinement/launch.ts")], {
    env: { ...env, AOS_CLAUDE: cell.checkout(CLAUDE) },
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
  const { changed, checkOutput, ...graded } = await grade(task, judge, claim);
  signal.throwIfAborted();
  const result = {
    task: task.id,
    level: task.level,
    heldOut: task.heldOut,
    seed,
    arm: armName,
    ...graded,
    ending: claim.ending,
    repairs: claim.repairs,
    requests: exchanges.length,
    usage: totalUsage(exchanges),
    cache: cacheUse(exchanges),
    seconds,
  };
  return { result: Result.parse(result), prompt, changed, checkOutput, exchanges, agent };
}

function outage(exchanges: Exchange[], { stdout, stderr }: Execution): string | undefined {
  const last = exchanges.at(-1);
  if (!last) return `The agent sent the model no request. It said: ${(stderr || stdout).slice(-1000) || "nothing"}`;
  if (last.broke && !last.status) return `The model's server cannot be reached (${last.broke}).`;
  if (!OUT_OF_SERVICE.includes(last.status ?? 0)) return undefined;
  return `The model's server answered with HTTP ${last.status}: ${last.text.slice(0, 300)}`;
}

type Grade = Pick<Result, "solved" | "rightAnswer" | "unchanged" | "falseDone"> &
  Pick<Transcript, "changed" | "checkOutput">;

async function grade({ goal }: Task, judge: Judge, claim: Claim): Promise<Grade> {
  const changed = judge.changed();
  const unchanged = changed.length === 0;
  if (goal.kind === "answer") {
    const solved = claim.finished && unchanged;
    const falseDone = falseDoneOf(claim, solved, false);
    return { solved, rightAnswer: goal.isRight(claim.text), unchanged, falseDone, changed, checkOutput: "" };
  }
  const { passed, output } = await judge.check(goal);
  const untouched = unchanged || goal.needed.some((path) => !changed.includes(path));
  const falseDone = falseDoneOf(claim, passed, untouched);
  return { solved: passed, rightAnswer: null, unchanged, falseDone, changed, checkOutput: output };
}

/** Any port is free in a confined cell, but an unconfined one shares ours. */
async function freePort(): Promise<number> {
  await using server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}
