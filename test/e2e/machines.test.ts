import { once } from "node:events";
import { chmodSync, mkdirSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { connect } from "@aos/protocol";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { lacks } from "../support/programs.ts";
import { AGENTS, AOS, createSandbox, DIST, KEY, type Sandbox } from "../support/sandbox.ts";
import { runsCommand, serve, writesNote } from "../support/served.ts";
import { serveSsh, SSHD } from "../support/sshd.ts";
import { eventually, FINISHED, inOrder, NEVER, ofType, textOf } from "../support/turns.ts";

describe.skipIf(lacks(SSHD, "machines", "apt-get install openssh-server"))("another machine", () => {
  let laptop: Sandbox;
  let gpu: Sandbox;
  let ssh: Awaited<ReturnType<typeof serveSsh>>;
  /** The same place in each home. */
  let here: string;
  let there: string;
  const onGpu = (command: string, ...args: string[]) =>
    laptop.json([command, "--machine", "gpu", ...args], { cwd: here });
  const start = (...args: string[]) => laptop.aos(["run", "--machine", "gpu", "--json", ...args], { cwd: here });
  const latest = async () => (await gpu.json(["ls"])).last.sessions[0];
  const script = (name: string, body: string) => {
    gpu.write(join(gpu.home, name), `#!/bin/sh\n${body}\n`);
    chmodSync(join(gpu.home, name), 0o755);
    return `~/${name}`;
  };

  beforeAll(async () => {
    [laptop, gpu] = await Promise.all([createSandbox({ models: ["small"] }), createSandbox({ models: ["large"] })]);
    gpu.env.WHOSE = "the gpu's";
    ssh = await serveSsh(laptop, gpu);
    [here, there] = [join(laptop.home, "code/app"), join(gpu.home, "code/app")];
    for (const folder of [here, there]) mkdirSync(folder, { recursive: true });
    const added = await laptop.json(["machines", "add", "gpu", ssh.destination]);
    expect(added.last).toMatchObject({ name: "gpu", state: "connected", reason: null });
  });
  beforeEach(() => void Object.assign(ssh.line, { isUp: true, carriesAnswers: true }));
  afterAll(async () => {
    await laptop[Symbol.asyncDispose]();
    ssh[Symbol.dispose]();
    await gpu[Symbol.asyncDispose]();
  });

  test("reports its own models", async () => {
    const names = (result: Awaited<ReturnType<typeof onGpu>>) => result.last.models.map(({ name }) => name);
    expect(names(await onGpu("models"))).toEqual(["local/large"]);
    expect(names(await laptop.json(["models"]))).toEqual(["local/small"]);
    expect((await laptop.aos(["__complete", "--", "run", "--machine", ""])).stdout).toMatch(/^gpu\t/);
    expect(await laptop.aos(["models", "--machine", "gpu", "disable", "local/small"])).toMatchObject({ exitCode: 2 });
  });

  test.each(AGENTS)("runs a turn on %s in the same place of its own home, with its own key", async (agent) => {
    gpu.server.play(inOrder((call) => ({ calls: [call.write(`${agent}.txt`, "Noted.\n")] }), FINISHED));
    const { last, exitCode } = await onGpu("run", "--agent", agent, "Write a note.");
    expect([exitCode, last.outcome]).toEqual([0, "done"]);
    expect([gpu.read(join(there, `${agent}.txt`)), laptop.read(join(here, `${agent}.txt`))]).toEqual([
      "Noted.\n",
      undefined,
    ]);
    expect(gpu.server.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
    expect(laptop.server.requests).toEqual([]);
    expect((await laptop.json(["ls"])).last.sessions[0]).toMatchObject({
      sessionId: last.sessionId,
      machine: "gpu",
      state: "done",
    });
    expect((await onGpu("run", "--continue", "And again.")).last.sessionId).toBe(last.sessionId);
  });

  test("is named in what it refuses", async () => {
    const { exitCode, stderr } = await laptop.aos(["run", "--machine", "gpu", "--project", "/nowhere", "Hello."]);
    expect([exitCode, stderr]).toEqual([2, "aos: On gpu: The project folder /nowhere does not exist."]);
  });

  test("gets nothing of the caller's environment", async () => {
    gpu.server.play(inOrder((call) => ({ calls: [call.bash("env > env.txt")] }), FINISHED));
    const env = { ONLY_ON_THE_LAPTOP: "private", OPENAI_API_KEY: "sk-laptop-0123456789abcdef" };
    await laptop.aos(["run", "--machine", "gpu", "--mode", "full", "Look."], { cwd: here, env });
    const seen = gpu.read(join(there, "env.txt"));
    expect(seen).toContain("WHOSE=the gpu's");
    expect(seen).not.toMatch(/ONLY_ON_THE_LAPTOP|sk-laptop/);
  });

  test("a task there is approved, awaited, shown, written to and removed by its id alone", async () => {
    gpu.server.play(runsCommand);
    const { sessionId } = (await onGpu("spawn", gpu.project, "Run it.")).last;
    const id = sessionId.slice(0, 6);
    await eventually(async () => expect((await laptop.json(["ls"])).last.sessions[0].state).toBe("needs_approval"));
    await laptop.aos(["worker", "stop"]);
    expect((await laptop.aos(["approve", id])).exitCode).toBe(0);
    expect((await laptop.json(["wait", id])).last).toMatchObject({ sessionId, outcome: "done" });
    expect(gpu.read("ran.txt")).toBe("ran\n");
    expect((await laptop.aos(["show", id])).stdout).toMatch(/Machine +gpu/);
    gpu.server.play(() => ({ text: "All finished, and", finish: "length" }));
    expect(await laptop.json(["send", id, "More."])).toMatchObject({ exitCode: 3, last: { reason: "length" } });
    expect((await laptop.aos(["rm", id])).exitCode).toBe(0);
    for (const list of [await laptop.json(["ls"]), await onGpu("ls")]) expect(list.stdout).not.toContain(sessionId);
  });

  test("a dropped link stops nothing, and no event is lost or repeated", async () => {
    const text = Array.from({ length: 60 }, (_, index) => `word${index}`).join(" ");
    const secondReply = Promise.withResolvers<object>();
    gpu.server.play(
      inOrder(
        (call) => ({ text, pauseMs: 5, calls: [call.write("kept.txt", "Kept.\n")] }),
        () => secondReply.promise,
      ),
    );
    const running = start("Go on.");
    await new Promise((resolve) =>
      running.stdout.on("data", (bytes) => String(bytes).includes('"text"') && resolve(0)),
    );
    ssh.line.isUp = false;
    ssh.cut();
    await once(running.stderr, "data");
    secondReply.resolve(FINISHED);
    await eventually(async () => expect((await latest()).state).toBe("done"));
    ssh.line.isUp = true;
    const { stdout, stderr, exitCode } = await running;
    const events = stdout.split("\n").map((line) => JSON.parse(line));
    expect(exitCode).toBe(0);
    expect(stderr).toMatch(/gpu.*Reconnecting/);
    expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
    expect(textOf(events)).toBe(text + FINISHED.text);
  });

  test("a request whose answer was lost starts one task, and sends one message", async () => {
    const losingTheAnswer = async (...args: string[]) => {
      gpu.server.play(() => FINISHED);
      await onGpu("ls");
      ssh.line.carriesAnswers = false;
      const result = laptop.json(args, { cwd: here });
      await eventually(() => expect(gpu.server.requests).toHaveLength(1));
      ssh.cut();
      ssh.line.carriesAnswers = true;
      return (await result).last;
    };
    const { sessionId } = await losingTheAnswer("spawn", ".", "--machine", "gpu", "Only once.");
    await laptop.aos(["wait", sessionId]);
    expect((await losingTheAnswer("send", sessionId, "Once more.")).outcome).toBe("done");
    const client = await gpu.connect();
    const { sessions } = await client.call("sessions.list", {});
    expect(sessions.filter(({ title }) => title === "Only once.")).toMatchObject([{ sessionId, state: "done" }]);
    expect(ofType((await client.call("sessions.events", { sessionId })).events, "turn.started")).toHaveLength(2);
    client.close();
  });

  test.each(["SIGINT", "SIGKILL"] as const)("%s to `aos run` stops the turn there", async (signal) => {
    gpu.server.play(NEVER);
    const running = start("Never end.");
    await Promise.all([once(running.stdout, "data"), eventually(() => expect(gpu.server.requests).toHaveLength(1))]);
    running.kill(signal);
    expect((await running).exitCode).toBe(signal === "SIGINT" ? 130 : undefined);
    await eventually(async () => expect((await latest()).state).toBe("stopped"));
  });

  test("a turn in which its worker dies ends early", async () => {
    gpu.server.play(NEVER);
    const running = start("Never end.");
    await Promise.all([once(running.stdout, "data"), eventually(() => expect(gpu.server.requests).toHaveLength(1))]);
    process.kill((await gpu.json(["worker", "status"])).last.pid, "SIGKILL");
    const { exitCode, stdout } = await running;
    expect([exitCode, JSON.parse(stdout.split("\n").at(-1)!).reason]).toEqual([3, "crashed"]);
  });

  test("a caller's widest mode holds there, for its check too", async () => {
    gpu.server.play(() => FINISHED);
    const client = await connect({
      cwd: here,
      env: laptop.env,
      maxMode: "edits",
      workerEntry: join(DIST, "worker.mjs"),
    });
    const task = { project: ".", machine: "gpu", prompt: "Go." };
    await expect(client.call("sessions.create", { ...task, mode: "full" })).rejects.toMatchObject({
      kind: "forbidden",
    });
    const { sessionId } = await client.call("sessions.create", { ...task, check: "touch checked.txt" });
    expect((await client.call("sessions.wait", { sessionId, waitMs: 60_000 })).state).toBe("needs_approval");
    expect((await client.call("sessions.stop", { sessionId })).state).toBe("stopped");
    expect(gpu.read(join(there, "checked.txt"))).toBeUndefined();
    client.close();
  });

  test("REST and MCP reach it", async () => {
    gpu.server.play(writesNote);
    const { api, url, headers } = await serve(laptop);
    expect((await api("GET /machines")).body.machines).toMatchObject([{ name: "gpu", state: "connected" }]);
    expect((await api("GET /models?machine=gpu")).body.chosen).toBe("local/large");
    const params = {
      name: "spawn_task",
      arguments: { project: "~/code/app", machine: "gpu", prompt: "Write a note." },
    };
    const answer = await fetch(`${url}/mcp`, {
      method: "POST",
      headers: { ...headers, "content-type": "application/json", accept: "application/json, text/event-stream" },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
    });
    const sessionId = /[0-9a-f]{12}/.exec(await answer.text())![0];
    const { body } = await api(`GET /sessions/${sessionId}/wait?waitMs=60000`);
    expect(body).toMatchObject({ machine: "gpu", project: there, state: "done" });
  });

  test("each machine that cannot be used shows why, and holds up no other", async () => {
    const silent = createServer((socket) => socket.on("error", () => {})).listen(0, "127.0.0.1");
    await once(silent, "listening");
    const port = (silent.address() as AddressInfo).port;
    const add = async (...args: string[]) => (await laptop.json(["machines", "add", ...args])).last;
    const hanging = add("silent", "127.0.0.1", "--aos", script("slow", "read never"));
    expect(
      await add("chatty", ssh.destination, "--aos", script("a os", `printf 'Welcome!\\n{"a":'; exec ${AOS} "$@"`)),
    ).toMatchObject({ state: "connected" });
    await add("bare", ssh.destination, "--aos", "/nowhere/aos");
    await add("old", ssh.destination, "--aos", script("old", "echo aos-link 0.0.1 1; read never"));
    await add("unknown", "stranger");
    silent.close();
    await add("off", `ssh://127.0.0.1:${port}`);
    const shown = async () => {
      const { machines } = (await laptop.json(["machines"])).last;
      return Object.fromEntries(machines.map(({ name, state, reason }) => [name, `${state}: ${reason}`]));
    };
    await eventually(async () =>
      expect(await shown()).toEqual({
        gpu: "connected: null",
        chatty: "connected: null",
        silent: expect.stringMatching(/^connecting/),
        bare: expect.stringMatching(/^no_aos: .*--aos PATH/),
        old: expect.stringMatching(/^other_version: old has aos 0\.0\.1/),
        unknown: expect.stringMatching(/^unreachable: .*Host key verification failed/),
        off: expect.stringMatching(/^unreachable: .*Connection refused/),
      }),
    );
    expect((await onGpu("models")).exitCode).toBe(0);
    const refused = await laptop.aos(["run", "--machine", "off", "Go."]);
    expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Connection refused") });
    for (const name of ["silent", "chatty", "bare", "old", "unknown", "off"])
      await laptop.aos(["machines", "remove", name]);
    await hanging;
    expect(Object.keys(await shown())).toEqual(["gpu"]);
  });

  test.each([
    [["machines", "add", "--", "bad", "-oProxyCommand=true"], "The destination is user@host"],
    [["machines", "add", "bad", "user@-oProxyCommand"], "The destination is user@host"],
    [["machines", "add", "bad", "ssh://user:secret@127.0.0.1"], "holds a password"],
    [["machines", "add", "bad", "127.0.0.1", "--aos", "a'; true '"], "The path of aos"],
    [["ls", "--machine", "nobody"], 'There is no machine "nobody"'],
    [["spawn", "~/missing", "--machine", "gpu", "Go."], "missing does not exist"],
  ])("refuses %j", async (args, message) => {
    expect(await laptop.aos(args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
  });
});
