import { appendFileSync, cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { toolResults } from "@aos/scripted";
import { execa } from "execa";
import { expect, test } from "vitest";
import { DIST } from "../support/sandbox.ts";
import { eventually, FINISHED, isAlive, ofType, useSandbox } from "../support/turns.ts";

const box = useSandbox("pi");

/** Runs a turn, and gives the pid of the Pi that did it. */
async function runAndGetPid(flags: string[] = [], env = {}) {
  box.play((call) => ({ calls: [call.bash("echo $PPID $PI_SESSION_FILE")] }), FINISHED);
  expect((await box.json(["run", "--mode", "full", ...flags, "Look."], { env })).last.outcome).toBe("done");
  const [pid, sessionFile] = box.told()!.trim().split(" ");
  return { pid: Number(pid), sessionFile };
}

test("one Pi serves turn after turn, and no conversation leaks into the next", async () => {
  const first = await runAndGetPid();
  const second = await runAndGetPid();
  expect(second.pid).toBe(first.pid);
  expect(box.server.requests[0].body.messages).toHaveLength(2);
});

test("a conversation that moves between two processes stays whole", async () => {
  await runAndGetPid();
  const here = await runAndGetPid(["--continue"]);
  const there = await runAndGetPid(["--continue"], { PI_CACHE_RETENTION: "long" });
  const back = await runAndGetPid(["--continue"]);
  expect([there.pid === here.pid, back.pid === here.pid]).toEqual([false, true]);
  expect(box.sent().match(/Look\./g)).toHaveLength(4);
});

test("a spare that was killed is replaced, and a record with a torn last line goes on", async () => {
  const { pid, sessionFile } = await runAndGetPid();
  process.kill(pid, "SIGKILL");
  await eventually(() => expect(isAlive(pid)).toBe(false));
  appendFileSync(sessionFile, '{"type":"mess');
  await runAndGetPid(["--continue"]);
  await runAndGetPid(["--continue"], { PI_CACHE_RETENTION: "long" });
  expect(box.sent().match(/Look\./g)).toHaveLength(3);
});

test("a Pi that is killed in a call takes the call's processes with it, and the model is told", async () => {
  box.play((call) => ({
    calls: [call.write("a.txt", "a"), call.bash("sleep 60 & echo $! > pid; kill -9 $PPID; wait")],
  }));
  expect((await box.run()).last).toMatchObject({ reason: "crashed", notice: expect.stringContaining("SIGKILL") });
  await eventually(() => expect(isAlive(Number(box.read("pid")))).toBe(false));
  box.play(FINISHED);
  await box.run("--continue");
  expect(toolResults(box.server.requests[0].body)).toEqual([
    expect.stringContaining("wrote"),
    expect.stringContaining("may have run"),
  ]);
});

test("a conversation whose record is gone says so", async () => {
  rmSync((await runAndGetPid()).sessionFile);
  box.play(FINISHED);
  expect(ofType((await box.run("--continue")).lines, "notice")).toMatchObject([
    { text: expect.stringContaining("starts afresh") },
  ]);
});

test("a Pi that will not stop is ended by force", async () => {
  const hang = `export default (pi) => pi.on("input", () => { require("node:fs").writeFileSync("pid", String(process.pid)); return new Promise(() => {}); });`;
  box.write(join(box.home, ".pi/agent/extensions/hang.ts"), hang);
  const sessionId = await box.spawn();
  await eventually(() => expect(box.read("pid")).toBeTruthy());
  await box.aos(["stop", sessionId]);
  expect((await box.json(["wait", sessionId])).last.outcome).toBe("stopped");
  expect(isAlive(Number(box.read("pid")))).toBe(false);
  rmSync(join(box.home, ".pi/agent/extensions"), { recursive: true });
});

test("an idle Pi is let go", async () => {
  box.writeSettings({ worker: { agentIdleMs: 200 } });
  const { pid } = await runAndGetPid();
  await eventually(() => expect(isAlive(pid)).toBe(false));
});

test("a Pi outside the tested range gets one clear sentence", async () => {
  box.write("node_modules/@earendil-works/pi-coding-agent/package.json", { version: "1.12.0" });
  cpSync(join(DIST, "pi"), join(box.project, "pi"), { recursive: true });
  const { exitCode, stderr } = await execa(process.execPath, [join(box.project, "pi/main.mjs")], { reject: false });
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/^Error: aos is tested with Pi 1\.11\.x, but .* holds 1\.12\.0\. Reinstall aos\.$/);
});
