// Each agent bare and supervised, side by side: the time to the model, the prompt's size, and a turn of 50 edits.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { callsFor, SCRIPTED_MODEL, toolResults } from "@aos/scripted";
import { commitAll } from "../support/git.ts";
import { AGENTS, AOS, CLAUDE, createSandbox, MODEL } from "../support/sandbox.ts";
import { figure, middleOf } from "../support/timing.ts";

const RUNS = 7;
const LONG_RUNS = 3;
const STEPS = 50;
/** Between tasks, as a person or an orchestrator would leave. */
const PAUSE_MS = 1000;
const TARGETS = {
  pi: { warm: 4, connected: 4, cold: 1.5 },
  opencode: { warm: 15, connected: 15, cold: 1.2 },
  // No Node command can be 4x sooner than Claude Code, which starts in about five times as long as an empty Node.
  claude: { warm: 1, connected: 4, fewerBytes: 3 },
};
const BARE = {
  pi: ["pi", "-p", "--model", MODEL],
  opencode: ["opencode", "run", "--model", MODEL],
  claude: [CLAUDE, "-p", "--permission-mode=acceptEdits", "--model", SCRIPTED_MODEL],
};
const MAX_ADDED_MS = 10;

const source = (functions) =>
  Array.from(
    { length: functions },
    (_, n) => `export function step${n}(count: number): number {\n  return count + ${n};\n}\n\n`,
  ).join("");

function edits({ body }) {
  const step = toolResults(body).length;
  if (!body.tools?.length || step === STEPS) return { text: "Every step is changed." };
  return { calls: [callsFor(body).edit("steps.ts", `return count + ${step};`, `return count * ${step};`)] };
}

for (const agent of AGENTS.filter((name) => name === (process.argv[2] ?? name))) {
  await using box = await createSandbox();
  const models = { [SCRIPTED_MODEL]: { limit: { context: 65_536, output: 8192 } } };
  const local = { npm: "@ai-sdk/openai-compatible", options: { baseURL: box.server.baseUrl }, models };
  box.write(join(box.home, ".config/opencode/opencode.json"), { enabled_providers: ["local"], provider: { local } });
  await commitAll(box.project);
  const bare = BARE[agent];
  // Only bare Claude Code goes by these.
  Object.assign(box.env, { ANTHROPIC_BASE_URL: new URL(box.server.baseUrl).origin, ANTHROPIC_AUTH_TOKEN: "none" });
  const supervised = [AOS, "run", "--agent", agent, "--mode", "full", "--model", MODEL];

  async function turn([command, ...args], script = () => ({ text: "Hello." })) {
    await sleep(PAUSE_MS);
    box.server.play(script);
    const start = performance.now();
    const options = { cwd: box.project, env: { ...box.env, PWD: box.project }, stdio: "ignore" };
    const [code] = await once(spawn(command, [...args, "Do the task."], options), "exit");
    if (code !== 0) throw new Error(`${command} exited with ${code}.`);
    const { requests } = box.server;
    const bytes = requests.reduce((sum, { sent }) => sum + Buffer.byteLength(JSON.stringify(sent)), 0);
    return {
      toModel: requests.find(({ body }) => body.tools?.length).at - start,
      whole: performance.now() - start,
      bytes,
    };
  }

  /** As over MCP or REST, where no command has to start. */
  async function turnOfClient() {
    const client = await box.connect();
    await sleep(PAUSE_MS);
    box.server.play(() => ({ text: "Hello." }));
    const start = performance.now();
    const task = { project: box.project, agent, mode: "full", model: MODEL, prompt: "Do the task." };
    const { sessionId } = await client.call("sessions.create", task);
    await client.call("sessions.wait", { sessionId, waitMs: 60_000 }).finally(() => client.close());
    return { toModel: box.server.requests[0].at - start };
  }

  await turn(bare);
  const rounds = [];
  while (rounds.length < RUNS) {
    await box.aos(["worker", "stop"]);
    rounds.push([await turn(bare), await turn(supervised), await turn(supervised), await turnOfClient()]);
  }
  const [alone, cold, warm, connected] = [0, 1, 2, 3].map((arm) => middleOf(rounds.map((round) => round[arm].toModel)));
  const target = TARGETS[agent];
  figure(`${agent}, bare, to the model`, `${alone.toFixed(0)} ms`);
  figure(
    `${agent}, warm`,
    `${warm.toFixed(0)} ms, ${(alone / warm).toFixed(1)}x sooner`,
    alone / warm < target.warm && `${target.warm}x`,
  );
  figure(
    `${agent}, warm, from a connected client`,
    `${connected.toFixed(0)} ms, ${(alone / connected).toFixed(1)}x sooner`,
    alone / connected < target.connected && `${target.connected}x`,
  );
  figure(
    `${agent}, cold`,
    `${cold.toFixed(0)} ms, ${(cold / alone).toFixed(2)}x as long`,
    cold / alone > target.cold && `${target.cold}x`,
  );
  const [bareBytes, , bytes] = rounds[0].map((arm) => arm.bytes);
  figure(
    `${agent}, prompt`,
    `${bytes} B, against ${bareBytes} B: ${(bareBytes / bytes).toFixed(1)}x fewer`,
    bareBytes / bytes < target.fewerBytes && `${target.fewerBytes}x`,
  );

  for (const lines of [200, 2000]) {
    async function longTurn(command) {
      box.write("steps.ts", source(lines / 4));
      const { whole } = await turn(command, edits);
      if (box.read("steps.ts").match(/count \*/g)?.length !== STEPS) throw new Error(`${command[0]} missed an edit.`);
      return whole;
    }
    const pairs = [];
    while (pairs.length < LONG_RUNS) pairs.push([await longTurn(bare), await longTurn(supervised)]);
    const [without, within] = [0, 1].map((arm) => middleOf(pairs.map((pair) => pair[arm])));
    const ratio = within / without;
    const isSlow = (within - without) / STEPS > MAX_ADDED_MS;
    const value = `${within.toFixed(0)} ms, ${ratio.toFixed(2)}x of ${without.toFixed(0)} ms`;
    figure(`${agent}, ${STEPS} edits of a ${lines}-line file`, value, isSlow && `${MAX_ADDED_MS} ms a step`);
  }
  const prompts = box.server.requests.map(({ body }) => JSON.stringify([body.tools, ...body.messages]).slice(0, -1));
  const kept = prompts.slice(1).filter((prompt, step) => prompt.startsWith(prompts[step])).length;
  figure(`${agent}, steps that keep the whole prefix`, `${kept} of ${STEPS}`, kept < STEPS && "all");
}
