import { once } from "node:events";
import { mkdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { locateHome } from "@aos/protocol";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { onLinux } from "../support/platform.ts";
import { processesOf } from "../support/processes.ts";
import { AGENTS } from "../support/sandbox.ts";
import { eventually, FINISHED, ofType, textOf, useSandbox } from "../support/turns.ts";

/**
 * OpenCode keeps the last chunk that it read before a command exited, which may lack the last line or hold nothing
 * else. Claude Code saves only 64 MB.
 */
const LOSES_END_OF_OUTPUT = new Set(["opencode", "claude"]);
const numbered = (count, from = 0) => Array.from({ length: count }, (_, index) => `word${from + index} `).join("");

const firstStep = (call) => ({ calls: [call.write("first.txt", "1")] });

async function expectContinueToWork(box, sessionId) {
  box.play(FINISHED);
  expect((await box.json(["send", sessionId, "continue"])).last.outcome).toBe("done");
  expect(box.sent()).toContain("first.txt");
}

describe.each(AGENTS)("on %s", (agent) => {
  const box = useSandbox(agent);

  test("a project that is deleted in mid-turn is no Done", async () => {
    const cwd = join(box.project, "doomed");
    mkdirSync(cwd);
    box.play(firstStep, () => (rmSync(cwd, { recursive: true }), FINISHED));
    const { last } = await box.json(["run", "--agent", agent, "Do the task."], { cwd });
    expect(last).toMatchObject({ outcome: "ended_early", notice: expect.stringContaining("was deleted") });
    expect(await box.aos(["send", last.sessionId, "continue"])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(cwd),
    });
    mkdirSync(cwd);
    await expectContinueToWork(box, last.sessionId);
  });

  test("100 MB of tool output reaches neither the model nor the history", async () => {
    const command = "yes 'a line of the long output' | head -c 100000000; echo; echo the last line";
    box.play((call) => ({ calls: [call.bash(command)] }), FINISHED);
    const { last, lines, stdout } = await box.run();
    expect(last.outcome).toBe("done");
    const ending = LOSES_END_OF_OUTPUT.has(agent) ? /a line of the long output|the last line/ : /the last line/;
    expect(ofType(lines, "tool.finished")).toMatchObject([{ ok: true, output: expect.stringMatching(ending) }]);
    expect(Math.max(stdout.length, box.sent().length)).toBeLessThan(200_000);
    // This deletes the copy that the agent has saved in the system's temp folder.
    expect((await box.aos(["rm", last.sessionId])).exitCode).toBe(0);
  });

  onLinux("a computer that sleeps in mid-request, and wakes to a dead connection, goes on", async () => {
    box.play(firstStep, { text: "So far", cut: "silence" }, FINISHED);
    const id = await box.spawn();
    await eventually(async () => expect((await box.aos(["show", id])).stdout).toContain("So far"));
    const sleepers = processesOf(box.home);
    for (const { pid } of sleepers) process.kill(pid, "SIGSTOP");
    box.server.dropConnections();
    await new Promise((resolve) => setTimeout(resolve, 1000));
    for (const { pid } of sleepers) process.kill(pid, "SIGCONT");
    expect((await box.json(["wait", id])).last).toMatchObject({ outcome: "done", steps: { toolCalls: 1 } });
  });
});

describe("whichever the agent", () => {
  const box = useSandbox("pi");

  /** The database fails after the turn's first step, and works again once the turn has ended. */
  async function expectStoreFaultToBeSurvived(fail, mend) {
    box.play(firstStep, async () => (await fail(), { text: numbered(50), cut: "silence" }));
    const { last } = await box.run().finally(mend);
    expect(last).toMatchObject({
      reason: "error",
      notice: expect.stringContaining("database"),
      steps: { toolCalls: 1 },
    });
    await box.aos(["worker", "stop"]);
    expect((await box.json(["wait", last.sessionId])).last).toMatchObject({ reason: "error", seq: last.seq });
    await expectContinueToWork(box, last.sessionId);
  }

  onLinux("a disk that takes no more ends the turn, and loses nothing", async () => {
    await box.aos(["worker", "start"]);
    const { pid } = (await box.json(["worker", "status"])).last;
    const limitFiles = (bytes) => execa("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
    await expectStoreFaultToBeSurvived(
      () => limitFiles(0),
      () => limitFiles("unlimited"),
    );
  });

  test("a locked database ends the turn, and loses nothing", async () => {
    await box.aos(["worker", "start"]);
    using other = new DatabaseSync(locateHome(box.env).database, { timeout: 10_000 });
    await expectStoreFaultToBeSurvived(
      () => other.exec("BEGIN IMMEDIATE"),
      () => other.exec("ROLLBACK"),
    );
  });

  test("a reader that is frozen or gone holds up nothing, and misses nothing", async () => {
    const released = Promise.withResolvers();
    box.play(() => released.promise);
    const id = await box.spawn();
    const [frozen, vanished] = [box.aos(["wait", id, "--json"]), box.aos(["wait", id, "--json"])];
    await Promise.all([once(frozen.stdout, "data"), once(vanished.stdout, "data")]);
    frozen.kill("SIGSTOP");
    vanished.kill("SIGKILL");
    const text = numbered(2000);
    released.resolve({ text });
    expect((await box.json(["wait", id])).last.outcome).toBe("done");
    frozen.kill("SIGCONT");
    expect(textOf((await frozen).stdout.split("\n").map((line) => JSON.parse(line)))).toBe(text);
  });

  const event = (delta) => `data: ${JSON.stringify({ choices: [{ index: 0, delta }] })}\n\n`;
  const argument = (text) => event({ tool_calls: [{ index: 0, function: { name: "write", arguments: text } }] });
  test.each([
    ["a web page", "text/html", () => "<html>Sign in</html>", 1],
    ["bytes", "text/event-stream", (index) => Buffer.from([0xff, index, 0, 10, 10]), 200],
    ["events that are no JSON", "text/event-stream", () => "data: {{{\n\n", 5],
    ["one endless line", "text/event-stream", (index) => (index === 0 ? "data: " : "x".repeat(65_536)), Infinity],
    ["the same words for ever", "text/event-stream", () => event({ content: "And again and again. " }), Infinity],
    ["a call that never ends", "text/event-stream", (index) => argument(numbered(2000, index * 2000)), Infinity],
  ])("a server that sends %s ends the turn early", async (_name, type, chunk, chunks) => {
    async function answer(request, response) {
      if (request.method !== "POST") return response.writeHead(404).end();
      response.writeHead(200, { "content-type": type });
      for (let index = 0; index < chunks && !response.destroyed; index++) {
        await new Promise((resolve) => response.write(chunk(index), () => setImmediate(resolve)));
      }
      response.end();
    }
    const garbage = createServer((request, response) => void answer(request, response));
    await once(garbage.listen(0, "127.0.0.1"), "listening");
    const models = join(box.home, ".pi/agent/models.json");
    const sound = box.read(models);
    box.write(models, sound.replace(box.server.baseUrl, `http://127.0.0.1:${garbage.address().port}/v1`));
    const { last } = await box.run();
    garbage.close();
    box.write(models, sound);
    expect(last).toMatchObject({ outcome: "ended_early", steps: { toolCalls: 0 } });

    box.play(FINISHED);
    expect((await box.json(["run", "--continue", "continue"])).last.outcome).toBe("done");
    expect(box.sent()).toContain("Do the task");
  });
});
