import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { connect, locateHome } from "@aos/protocol";
import { execa } from "execa";
import { expect, test } from "vitest";
import { createSandbox, DIST, ROOT } from "../support/sandbox.ts";
import { eventually, FINISHED, isAlive, withTurns } from "../support/turns.ts";

const status = async (box) => (await box.json(["worker", "status"])).last;

async function start(box) {
  await box.aos(["worker", "start"]);
  return (await status(box)).pid;
}

/** A copy of this build that claims to be older. */
function olderAos(box) {
  const dist = join(box.root, "older/packages/cli/dist");
  cpSync(DIST, dist, { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(box.root, "older/node_modules"));
  const [, build] = /\bBUILD = (\w+);/.exec(readFileSync(join(dist, "cli.cjs"), "utf8"));
  for (const file of readdirSync(dist).filter((name) => /\.[cm]js$/.test(name))) {
    writeFileSync(join(dist, file), readFileSync(join(dist, file), "utf8").replaceAll(build, "1"));
  }
  return (...args) =>
    execa(process.execPath, [join(dist, "cli.cjs"), ...args], { cwd: box.project, env: box.env, extendEnv: false });
}

test("ten commands at once make one worker, which only its owner can reach", async () => {
  await using box = await createSandbox();
  const clients = await Promise.all(Array.from({ length: 10 }, () => box.connect()));
  const pids = await Promise.all(clients.map(async (client) => (await client.call("worker.status", {})).pid));
  expect(new Set(pids).size).toBe(1);
  const { root, chat, socket, database } = locateHome(box.env);
  expect([root, chat, socket, database].map((path) => statSync(path).mode & 0o777)).toEqual([
    0o700, 0o700, 0o600, 0o600,
  ]);
  await box.aos(["worker", "stop"]);
  expect(await status(box)).toMatchObject({ running: false });
});

test("a killed worker's stale socket is taken over", async () => {
  await using box = await createSandbox();
  const killed = await start(box);
  process.kill(killed, "SIGKILL");
  await eventually(async () => expect((await status(box)).running).toBe(false));
  expect(existsSync(locateHome(box.env).socket)).toBe(true);
  expect(await start(box)).not.toBe(killed);
});

test("a deleted socket comes back, and a deleted home ends the worker", async () => {
  await using box = await createSandbox();
  const pid = await start(box);
  rmSync(locateHome(box.env).socket);
  expect(await start(box)).toBe(pid);
  rmSync(locateHome(box.env).root, { recursive: true });
  await eventually(() => expect(isAlive(pid)).toBe(false));
});

test("a turn runs from a long home path with spaces and accents", async () => {
  await using box = await createSandbox({ homeName: `hôme ${"long ".repeat(25)}path` });
  expect((await box.json(["run", "Hello?"])).last.outcome).toBe("done");
});

test("an idle worker exits, unless it serves something", async () => {
  await using box = await createSandbox({ settings: { worker: { idleMs: 1000 } } });
  const client = await box.connect();
  await eventually(() => expect(client.closed.aborted).toBe(true));
  await box.aos(["gateway"]);
  await new Promise((resolve) => setTimeout(resolve, 2500));
  expect((await status(box)).running).toBe(true);
});

test("an idle worker stays while a model's request waits for the user's approval", async () => {
  await using box = await createSandbox();
  const { sessionId } = (await box.json(["run", "Hello?"])).last;
  const model = await connect({ env: box.env, maxMode: "edits", workerEntry: join(DIST, "worker.mjs") });
  await expect(model.call("sessions.remove", { sessionId, force: true })).rejects.toThrow("waits for the user's");
  box.writeSettings({ worker: { idleMs: 100 } });
  await new Promise((resolve) => setTimeout(resolve, 2000));
  expect(model.closed.aborted).toBe(false);
  await model.call("sessions.approve", { sessionId, answer: "deny" });
  await eventually(() => expect(model.closed.aborted).toBe(true));
});

test("a worker from an older build is replaced once its turn ends, and its gateway stays at its address", async () => {
  await using sandbox = await createSandbox();
  const box = withTurns(sandbox, "pi");
  const older = olderAos(box);
  const released = Promise.withResolvers();
  box.play(() => released.promise);
  const { baseUrl, apiKey } = JSON.parse((await older("gateway", "--json")).stdout);
  const { sessionId } = JSON.parse((await older("spawn", ".", "Do the task.", "--json")).stdout);
  const { pid } = await status(box);

  await box.aos(["ls"]);
  expect((await status(box)).pid).toBe(pid);
  released.resolve(FINISHED);
  await eventually(() => expect(isAlive(pid)).toBe(false));
  const models = await fetch(`${baseUrl}/models`, { headers: { authorization: `Bearer ${apiKey}` } });
  expect(models.status).toBe(200);
  expect((await box.json(["wait", sessionId])).last.outcome).toBe("done");

  const successor = (await status(box)).pid;
  await older("ls");
  expect((await status(box)).pid).toBe(successor);
});

test("an idle worker from an older build is replaced at once", async () => {
  await using box = await createSandbox();
  await olderAos(box)("worker", "start");
  const { pid } = await status(box);
  expect((await box.aos(["ls"])).exitCode).toBe(0);
  expect((await status(box)).pid).not.toBe(pid);
});

test.each([
  ["damaged", (path) => writeFileSync(path, "not a database, ".repeat(500)), /damaged/],
  [
    "newer",
    (path) => {
      using database = new DatabaseSync(path);
      database.exec("PRAGMA user_version = 999");
    },
    /newer aos/,
  ],
])("a %s database is refused, and kept as it is", async (_name, spoil, message) => {
  await using box = await createSandbox();
  const { database } = locateHome(box.env);
  spoil(database);
  const before = readFileSync(database);
  expect(await box.aos(["run", "Hello?"])).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
  expect(readFileSync(database).equals(before)).toBe(true);
});

test("broken settings are refused with their place, and later leave the last good ones in force", async () => {
  await using box = await createSandbox({ script: () => ({ text: "Let me look:" }) });
  const { settings } = locateHome(box.env);
  box.write(settings, '{\n  "recovery": { "nudges" 0 }\n}');
  expect(await box.aos(["run", "Hello?"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(`${settings}:2:26`),
  });
  expect((await box.json(["ls"])).stdout).not.toContain("Hello?");

  box.write(settings, '\uFEFF{\r\n  // Only report.\r\n  "Recovery": { "nudges": 0, },\r\n}');
  await box.aos(["run", "Hello?"]);
  box.write(settings, '{ "recov');
  const { stdout } = await box.json(["run", "Hello?"]);
  expect(stdout).toContain("last good version");
  expect(box.server.requests).toHaveLength(2);
});

test("a server that is down is named with its address", async () => {
  await using box = await createSandbox();
  box.server.close();
  const { stdout, stderr, exitCode } = await box.aos(["run", "Hello?"]);
  expect(stdout + stderr).toContain(new URL(box.server.baseUrl).host);
  expect([2, 3]).toContain(exitCode);
});
