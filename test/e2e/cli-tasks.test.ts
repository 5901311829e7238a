import { callsFor, type ScriptedReply, toolResults } from "@aos/scripted";
import { execa } from "execa";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { createSandbox, MODEL, type Sandbox } from "../support/sandbox.ts";
import { eventually } from "../support/turns.ts";

let box: Sandbox;
let gate: PromiseWithResolvers<void>;

beforeAll(async () => {
  box = await createSandbox();
  await shell("git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm Start");
});
afterAll(() => box[Symbol.asyncDispose]());

// The model does what the latest @word of the user's says.
beforeEach(() => {
  gate = Promise.withResolvers();
  box.server.play(async ({ body }): Promise<ScriptedReply> => {
    const said = JSON.stringify(body.messages.filter(({ role }) => role === "user"));
    const word = said.match(/@\w+/g)?.at(-1);
    const call = callsFor(body);
    if (word === "@slow") await gate.promise;
    if (word === "@fail") return { text: "Let me create the file:" };
    if (toolResults(body).length > 0) return { text: "Finished." };
    if (word === "@shell") return { calls: [call.bash("touch ran")] };
    return word === "@write" ? { calls: [call.write("new.txt", "one\r\n\x1b[2Jtwo\r\n")] } : { text: `Heard ${word}.` };
  });
});

const shell = (line: string) => execa("sh", ["-c", line], { cwd: box.project, env: box.env, extendEnv: false });
const spawn = async (...args: string[]) => (await box.aos(["spawn", ".", ...args])).stdout;

/** Starts a command, and waits until it has printed `wanted`. */
async function startUntil(args: string[], wanted: string) {
  const running = box.aos(args);
  let printed = "";
  running.stdout!.on("data", (text) => (printed += text));
  await eventually(() => expect(printed).toContain(wanted));
  return { running };
}

test("spawn returns at once, and wait gives the ending, also after a restart", async () => {
  const { last } = await box.json(["spawn", box.project, "@slow"]);
  expect(last).toEqual({ sessionId: expect.any(String) });
  gate.resolve();
  const ended = { exitCode: 0, last: { type: "turn.ended", sessionId: last.sessionId, text: "Heard @slow." } };
  expect(await box.json(["wait", last.sessionId])).toMatchObject(ended);
  await box.aos(["worker", "stop"]);
  expect(await box.json(["wait", last.sessionId.slice(0, 6)])).toMatchObject(ended);
});

test("wait exits 0 only if every task is Done, whichever ends last", async () => {
  const [failing, slow] = [await spawn("@fail"), await spawn("@slow")];
  const { running } = await startUntil(["wait", slow, failing], "Ended early");
  gate.resolve();
  const { stdout, exitCode } = await running;
  expect(stdout).toMatch(new RegExp(`${failing} {2}@fail\n✗ Ended early.*${slow} {2}@slow\n✓ Done`, "s"));
  expect(exitCode).toBe(3);
});

test("the last line of wait --json is the worst ending, whichever ends last", async () => {
  const [failing, slow] = [await spawn("@fail"), await spawn("@slow")];
  await box.aos(["wait", failing]);
  const { running } = await startUntil(["wait", "--json", failing, slow], `"sessionId":"${failing}"`);
  gate.resolve();
  const { stdout } = await running;
  expect(stdout.match(/"outcome":"\w+"/g)).toEqual(['"outcome":"done"', '"outcome":"ended_early"']);
  expect(JSON.parse(stdout.split("\n").at(-1))).toMatchObject({ type: "turn.ended", sessionId: failing });
});

test("send follows its own turn, and wait goes on through the queue", async () => {
  const id = await spawn("@slow");
  const sending = await startUntil(["send", id, "@fail"], "Queued");
  const waiting = await startUntil(["wait", "--json", id], "message.queued");
  gate.resolve();
  const [sent, waited] = await Promise.all([sending.running, waiting.running]);
  expect(sent.stdout).not.toContain("Heard @slow");
  expect(waited.stdout.match(/"outcome":"\w+"/g)).toEqual(['"outcome":"done"', '"outcome":"ended_early"']);
  expect([sent.exitCode, waited.exitCode]).toEqual([3, 3]);
});

test("stop ends a task and whoever waits on its queue, while Ctrl-C on wait leaves it running", async () => {
  const id = await spawn("@slow");
  const { running: waiting } = await startUntil(["wait", id], "@slow");
  waiting.kill("SIGINT");
  expect((await waiting).exitCode).toBe(130);
  const client = await box.connect();
  const steering = client.call("sessions.send", { sessionId: id, prompt: "Why?", steer: true, expect: "answer" });
  await expect(steering.finally(() => client.close())).rejects.toMatchObject({ field: "expect" });
  const { running: sending } = await startUntil(["send", id, "@next"], "Queued");
  expect((await box.aos(["stop", id])).stdout).toContain("■ Stopped");
  expect([(await sending).exitCode, (await box.aos(["wait", id])).exitCode]).toEqual([130, 130]);
});

test("a worker that dies names the messages that it drops, also those queued in an earlier turn", async () => {
  const id = await spawn("@slow");
  const client = await box.connect();
  for (const prompt of ["@slow again", "@next"]) await client.call("sessions.send", { sessionId: id, prompt });
  await eventually(() => expect(box.server.requests).toHaveLength(1));
  gate.resolve();
  gate = Promise.withResolvers();
  await eventually(() => expect(box.server.requests).toHaveLength(2));
  process.kill((await client.call("worker.status", {})).pid, "SIGKILL");
  expect((await box.json(["wait", id])).last.notice).toContain("1 queued message, now dropped");
});

test("a waiting approval shows in wait, ls and show, until it is answered", async () => {
  const id = await spawn("@shell");
  const { running } = await startUntil(["wait", id], `aos approve ${id}`);
  for (const args of [["ls"], ["show", id]]) {
    expect((await box.aos(args)).stdout).toMatch(new RegExp(`Needs approval.*touch ran.*aos approve ${id}`, "s"));
  }
  expect(box.read("ran")).toBeUndefined();
  expect((await box.aos(["approve", id])).stdout).toBe("✓ Allowed: Run touch ran");
  expect([(await running).exitCode, box.read("ran")]).toEqual([0, ""]);
  expect((await box.aos(["wait", id])).stdout).not.toContain("aos approve");
  expect((await box.aos(["approve", id, "--deny"])).exitCode).toBe(2);
});

test.each([[[]], [["--steer"]]])("send %j shows the approval that holds up its message", async (flags) => {
  const id = await spawn("@shell");
  await eventually(async () => expect((await box.json(["show", id])).last.state).toBe("needs_approval"));
  const { running } = await startUntil(["send", id, ...flags, "@hello"], `aos approve ${id}`);
  await box.aos(["stop", id]);
  expect((await running).exitCode).toBe(130);
});

test("a worktree's diff applies exactly from a file, is exact in a pipe, and keeps rm from deleting it", async () => {
  const id = await spawn("--worktree", "@write");
  await box.aos(["wait", id]);
  expect((await box.aos(["show", id, "--diff"])).stdout).toContain("+one\r\n+\u001B[2Jtwo");
  expect((await box.aos(["rm", id])).exitCode).toBe(2);
  await shell(`aos show ${id} --diff > ../task.patch && git apply ../task.patch`);
  expect(box.read("new.txt")).toBe("one\r\n\x1b[2Jtwo\r\n");
});

test("pin, unpin, analyst and rm change the session", async () => {
  const id = await spawn("@hello");
  await box.aos(["wait", id]);
  expect((await box.json(["pin", id, MODEL])).last.pinnedModel).toBe(MODEL);
  expect((await box.json(["unpin", id])).last.pinnedModel).toBeNull();
  const { analystId } = (await box.json(["analyst", id, "--model", MODEL])).last;
  await box.aos(["wait", analystId]);
  expect((await box.json(["show", analystId])).last).toMatchObject({
    role: "analyst",
    parentId: id,
    pinnedModel: MODEL,
  });
  expect((await box.aos(["rm", id])).exitCode).toBe(0);
  expect((await box.aos(["show", id])).exitCode).toBe(2);
});

test("an analyst needs no prompt, and --with-analyst does not swallow one", async () => {
  const analyst = await spawn("--role", "analyst");
  const coder = await spawn("--with-analyst", "@hello there");
  await box.aos(["wait", analyst, coder]);
  const { sessions } = (await box.json(["ls"])).last;
  expect(sessions).toContainEqual(
    expect.objectContaining({ sessionId: analyst, title: expect.stringContaining("Review") }),
  );
  expect(sessions).toContainEqual(
    expect.objectContaining({ sessionId: coder, title: "@hello there", analystId: expect.any(String) }),
  );
});
