import { once } from "node:events";
import { execa } from "execa";
import { expect, test, vi } from "vitest";
import { spawnAgent } from "./agent-process.ts";
import { descendantGroups } from "./process-groups.ts";

// For each line of input it starts a tool in a group of its own, and prints its pid. Neither heeds SIGTERM.
const AGENT = `
  process.on("SIGTERM", () => {});
  process.stdin.on("data", () => {
    const tool = require("node:child_process").spawn("/bin/sh", ["-c", "trap '' TERM; echo; sleep 60"], { detached: true });
    tool.stdout.once("data", () => console.log(String(tool.pid)));
  });
  setTimeout(() => process.exit(), 60_000);`;
const COMMAND = { command: process.execPath, args: ["-e", AGENT], cwd: "/", env: { PATH: "/usr/bin:/bin" } };

/** An orphan stays a zombie where nothing reaps it, as in a container. */
async function isRunning(pid: number) {
  return /^[^Z]/.test((await execa("ps", ["-o", "stat=", "-p", String(pid)], { reject: false })).stdout);
}
const expectGone = (pid: number) => vi.waitFor(async () => expect(await isRunning(pid)).toBe(false), 20_000);

async function startTool(agent: ReturnType<typeof spawnAgent>) {
  agent.stdin.write("\n");
  return Number(String(await once(agent.stdout, "data")));
}

test("ending an agent forces it and its tools", async () => {
  const agent = spawnAgent(COMMAND);
  const tool = await startTool(agent);
  expect(descendantGroups(agent.pid!)).toEqual(new Set([tool]));
  expect((await agent.end()).how).toBe("was killed by SIGKILL");
  await expectGone(tool);
});

test("a killed agent takes its tools with it, and what it had started before", async () => {
  const agent = spawnAgent(COMMAND);
  const server = await startTool(agent);
  const watch = agent.watchTools();
  const tool = await startTool(agent);
  watch.add(tool);
  process.kill(agent.pid!, "SIGKILL");
  await agent.exited;
  watch.stop();
  await Promise.all([server, tool].map(expectGone));
});

test("killing a run's tools spares what the agent had started before", async () => {
  const agent = spawnAgent(COMMAND);
  const server = await startTool(agent);
  const watch = agent.watchTools();
  const tool = await startTool(agent);
  watch.kill();
  watch.stop();
  await expectGone(tool);
  expect(await isRunning(server)).toBe(true);
  await agent.end();
});

test("a killed worker leaves neither the agent nor its tools", async () => {
  const script = `
    const { spawnAgent } = await import(${JSON.stringify(new URL("agent-process.ts", import.meta.url))});
    const agent = spawnAgent(JSON.parse(process.argv[1]));
    agent.stdin.write("\\n");
    agent.stdout.on("data", (tool) => {
      agent.watchTools();
      console.log(agent.pid + " " + tool);
    });`;
  const worker = execa(process.execPath, ["--input-type=module", "-e", script, JSON.stringify(COMMAND)], {
    reject: false,
  });
  const pids = String(await once(worker.stdout, "data"))
    .trim()
    .split(" ")
    .map(Number);
  expect(await Promise.all(pids.map(isRunning))).toEqual([true, true]);
  worker.kill("SIGKILL");
  await Promise.all(pids.map(expectGone));
});

test("an agent that cannot start, or that fails, says how", async () => {
  expect((await spawnAgent({ ...COMMAND, command: "/no/such/agent" }).exited).how).toBe("could not start (ENOENT)");
  const failing = spawnAgent({ ...COMMAND, args: ["-e", 'console.error("\\x1b[31mBad\\x1b[0m"); process.exit(4)'] });
  expect(await failing.exited).toMatchObject({ how: "exited with code 4", stderr: "Bad" });
});
