// The worker's memory, open files and child processes: idle, over 1,000 turns, and once its agents are let go. Linux only.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { followTurn } from "@aos/protocol";
import { callsFor, toolResults } from "@aos/scripted";
import { processesOf } from "../support/processes.ts";
import { createSandbox } from "../support/sandbox.ts";
import { figure } from "../support/timing.ts";

const TURNS = Number(process.argv[2] ?? 1000);
const SAMPLES = 5;
const OPENCODE_EVERY = 10;
/** From the middle of the run to its end. The allocator alone moves it by a few percent. */
const MAX_GROWTH = 1.1;
const AGENT_IDLE_MS = 5000;
/** Long enough for the agents and the syntax checker to be let go. */
const SETTLE_MS = 15_000;

const script = ({ index, body }) =>
  toolResults(body).length === 0
    ? { calls: [callsFor(body).write("a.ts", `export const a = ${index};\n`)] }
    : { text: "It is written." };

await using box = await createSandbox({ script, settings: { worker: { agentIdleMs: AGENT_IDLE_MS } } });
const client = await box.connect();
const { pid } = await client.call("worker.status", {});

function report(when, isIdle) {
  const megabytes = Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;
  const children = processesOf(box.home).filter(({ parent }) => parent === pid).length;
  const value = `${megabytes.toFixed(0)} MB, ${readdirSync(`/proc/${pid}/fd`).length} open files, ${children} children`;
  figure(when, value, isIdle && children > 0 && "no children");
  return megabytes;
}

async function turn(number) {
  const agent = number % OPENCODE_EVERY === 0 ? "opencode" : "pi";
  // A write over a file that the model has not read would be refused.
  rmSync(join(box.project, "a.ts"), { force: true });
  const sent = await client.call("sessions.create", { project: box.project, prompt: "Write it.", agent });
  const { outcome, notice } = (await Array.fromAsync(followTurn(client, sent))).at(-1);
  if (outcome !== "done") throw new Error(notice);
}

report("just started", true);
await turn(1);
await sleep(SETTLE_MS);
report("idle after one turn", true);
const atWork = [];
for (let number = 2; number <= TURNS; number++) {
  await turn(number);
  if (number % (TURNS / SAMPLES) === 0) atWork.push(report(`after ${number} turns`, false));
}
const growth = atWork.at(-1) / atWork[SAMPLES >> 1];
figure("from the middle to the end", `${growth.toFixed(2)}x`, growth > MAX_GROWTH && `at most ${MAX_GROWTH}x`);
await sleep(SETTLE_MS);
report("idle again", true);
