import { join } from "node:path";
import { callsFor, toolResults } from "@aos/scripted";
import { describe, expect, onTestFinished, test } from "vitest";
import { AGENTS, KEY } from "../support/sandbox.ts";
import { eventually, FINISHED, isAlive, NEVER, ofType, useSandbox } from "../support/turns.ts";

describe.each(AGENTS)("on %s", (agent) => {
  const box = useSandbox(agent);

  test("a session resumes with its history, also after a restart, and a new one starts clean", async () => {
    box.play({ text: "The word is marzipan." });
    const { sessionId } = (await box.run()).last;
    await box.run();
    expect(box.sent()).not.toContain("marzipan");
    await box.aos(["worker", "stop"]);

    expect((await box.json(["wait", sessionId])).last).toMatchObject({
      outcome: "done",
      text: "The word is marzipan.",
    });
    expect((await box.json(["run", "--session", sessionId, "Which word?"])).last).toMatchObject({
      sessionId,
      outcome: "done",
    });
    expect(box.sent()).toMatch(/Do the task.*marzipan.*Which word/);
  });

  test("a warm agent's tools get each caller's folder and environment", async () => {
    for (const name of ["first", "second"]) {
      box.write(`${name}/AGENTS.md`, `This is the ${name} project.`);
      box.play((call) => ({ calls: [call.bash('echo "$(pwd) $WHO ${ONLY_FIRST:-unset}"')] }), FINISHED);
      const env = { WHO: name, ...(name === "first" && { ONLY_FIRST: "set" }) };
      await box.json(["run", "--agent", agent, "--mode", "full", "Where?"], { cwd: join(box.project, name), env });
      expect(box.told()).toContain(`${join(box.project, name)} ${name} ${name === "first" ? "set" : "unset"}`);
      expect(box.sent()).toContain(`This is the ${name} project.`);
    }
  });

  test("a steered message reaches the model at its next step", async () => {
    box.play((call) => ({ calls: [call.bash("touch begun; until [ -e go ]; do sleep 0.05; done")] }), FINISHED);
    const sessionId = await box.spawn();
    await eventually(() => expect(box.read("begun")).toBeDefined());
    const client = await box.connect();
    expect(await client.call("sessions.send", { sessionId, prompt: "Use tabs.", steer: true })).toMatchObject({
      turn: 0,
    });
    client.close();
    box.write("go", "");
    expect((await box.json(["wait", sessionId])).last.outcome).toBe("done");
    expect(box.sent(1)).toContain("Use tabs.");
    await box.json(["send", sessionId, "Thanks."]);
    expect(box.sent().match(/Use tabs/g)).toHaveLength(1);
  });

  test("Stop ends one session's background processes, and leaves those of another", async () => {
    const command = (name) => `sleep 600 >/dev/null 2>&1 & echo $! > ${name}.pid`;
    box.server.play(({ body }) => {
      const [name] = /alpha|beta/.exec(JSON.stringify(body.messages));
      return toolResults(body).length === 0 ? { calls: [callsFor(body).bash(command(name))] } : NEVER();
    });
    const spawn = async (name) => (await box.json(["spawn", ".", "--agent", agent, "--mode", "full", name])).last;
    const [alpha, beta] = [await spawn("alpha"), await spawn("beta")];
    await eventually(() => expect(box.server.requests).toHaveLength(4));
    const running = () => ["alpha", "beta"].map((name) => isAlive(Number(box.read(`${name}.pid`))));
    expect(running()).toEqual([true, true]);
    await box.aos(["stop", alpha.sessionId]);
    await eventually(() => expect(running()).toEqual([false, true]));
    await box.aos(["stop", beta.sessionId]);
    await eventually(() => expect(running()).toEqual([false, false]));
  });

  test("a $NAME key is each caller's own, and no tool sees it", async () => {
    const models = join(box.home, ".pi/agent/models.json");
    const original = box.read(models);
    onTestFinished(() => box.write(models, original));
    box.write(
      models,
      original.replace(KEY, () => "$LOCAL_SECRET"),
    );
    for (const key of ["first-caller-0123456789", "second-caller-0123456789"]) {
      box.play((call) => ({ calls: [call.bash("env; ps eww -p $PPID")] }), FINISHED);
      const env = { LOCAL_SECRET: key, OPENAI_API_KEY: "sk-vendor-0123456789" };
      expect((await box.json(["run", "--agent", agent, "--mode", "full", "Look."], { env })).exitCode).toBe(0);
      expect(box.server.requests[0].headers.authorization).toBe(`Bearer ${key}`);
      expect(box.told()).toContain("HOME=");
      expect(box.told()).not.toContain("0123456789");
    }
  });
});

describe("whichever the agent", () => {
  const box = useSandbox("pi");

  test("a message to a busy session is queued, and gets a turn of its own", async () => {
    const released = Promise.withResolvers();
    box.play(() => released.promise, { text: "Second answer." });
    const id = await box.spawn();
    const sending = box.json(["send", id, "And then this."]);
    const client = await box.connect();
    await eventually(async () =>
      expect(ofType((await client.call("sessions.events", { sessionId: id })).events, "message.queued")).toHaveLength(
        1,
      ),
    );
    client.close();
    released.resolve({ text: "First answer." });
    const { lines } = await sending;
    expect(ofType(lines, "turn.ended")).toMatchObject([{ outcome: "done", text: "Second answer." }]);
    expect(box.sent()).toMatch(/First answer.*And then this/);
  });

  test("a queued message's mode and check leave the running turn alone", async () => {
    const released = Promise.withResolvers();
    box.play(() => released.promise, FINISHED);
    const sessionId = await box.spawn();
    const client = await box.connect();
    await client.call("sessions.send", { sessionId, prompt: "Then this.", mode: "ask", check: "touch checked" });
    released.resolve(FINISHED);
    await eventually(async () => expect((await client.call("sessions.get", { sessionId })).state).toBe("done"));
    const { events } = await client.call("sessions.events", { sessionId });
    client.close();
    const outline = events.filter(({ type }) => /^(turn|check)/.test(type)).map(({ type, mode }) => mode ?? type);
    expect(outline).toEqual(["full", "turn.ended", "ask", "check", "turn.ended"]);
  });

  test("Stop drops the queue, and whoever waits for a dropped message is told", async () => {
    box.play({ text: "To begin", cut: "silence" });
    const id = await box.spawn();
    const sending = box.json(["send", id, "And then this."]);
    await eventually(async () => expect((await box.aos(["show", id])).stdout).toContain("And then this."));
    await box.aos(["stop", id]);
    expect(await sending).toMatchObject({
      exitCode: 130,
      last: { notice: expect.stringContaining("1 queued message") },
    });
  });
});
