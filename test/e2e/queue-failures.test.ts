import { writeFileSync } from "node:fs";
import type { Script } from "@aos/scripted";
import { describe, expect, test } from "vitest";
import { createFleet, REDIS, writesNamedFile } from "../support/fleet.ts";
import { git } from "../support/git.ts";
import { lacks } from "../support/programs.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { eventually, inOrder, NEVER, ofType } from "../support/turns.ts";

const pidOf = async (box: Sandbox): Promise<number> => (await box.json(["worker", "status"])).last.pid;

describe.skipIf(lacks(REDIS, "the queue", "apt-get install redis-server"))("the queue under failures", () => {
  test("three workers finish 60 tasks while one is killed and the server restarts", { timeout: 900_000 }, async () => {
    await using fleet = await createFleet(10_000);
    const client = await fleet.laptop.connect();
    const ids: string[] = [];
    for (let index = 0; index < 60; index++) {
      const prompt = `Write task-${index}.txt.`;
      ids.push((await client.call("sessions.create", { project: ".", queue: true, prompt })).sessionId);
    }
    const waiting = fleet.laptop.json(["wait", ...ids]);
    const doomed = Promise.withResolvers<void>();
    // It finishes two tasks, and is killed in the middle of its third.
    const script: Script = (request) => (request.index < 5 ? writesNamedFile(request) : (doomed.resolve(), NEVER()));
    const [victim, ...survivors] = await Promise.all([
      fleet.addMachine({ script }),
      fleet.addMachine(),
      fleet.addMachine(),
    ]);
    await doomed.promise;
    process.kill(await pidOf(victim), "SIGKILL");
    await fleet.killServer();
    const deliveredBefore = (await fleet.branches()).length;
    await fleet.startServer();

    const { lines, exitCode } = await waiting;
    const endings: { sessionId: string; branch: string }[] = ofType(lines, "turn.ended");
    expect(exitCode).toBe(0);
    expect(deliveredBefore).toBeLessThan(50);
    expect(endings.map(({ sessionId }) => sessionId).toSorted()).toEqual(ids.toSorted());
    expect(endings.some(({ branch }) => branch.endsWith("-2"))).toBe(true);
    await eventually(async () =>
      expect(await fleet.branches()).toEqual(endings.map(({ branch }) => branch).toSorted()),
    );
    for (const { sessionId, branch } of endings) {
      expect(await git(fleet.remote, "diff", "--name-only", "main", branch)).toBe(`task-${ids.indexOf(sessionId)}.txt`);
      const { events } = await client.call("sessions.events", { sessionId });
      expect(ofType(events, "turn.ended")).toEqual([events.at(-1)]);
    }
    for (const { server } of survivors) expect(server.requests.length).toBeGreaterThan(10);
    client.close();
  });

  test("a task that three machines died in is not given to a fourth", async () => {
    await using fleet = await createFleet(3000);
    const machine = await fleet.addMachine({ script: NEVER });
    const { sessionId } = (await fleet.laptop.json(["spawn", ".", "--queue", "Never end."])).last;
    const waiting = fleet.laptop.json(["wait", sessionId]);
    let hasEnded = false;
    void waiting.then(() => (hasEnded = true));
    for (let deaths = 1; deaths <= 3; deaths++) {
      await eventually(() => expect(hasEnded || machine.server.requests.length >= deaths).toBe(true));
      process.kill(await pidOf(machine), "SIGKILL");
      await machine.aos(["worker", "start"]);
    }
    expect(await waiting).toMatchObject({ exitCode: 3, last: { reason: "crashed" } });
    expect(machine.server.requests.length).toBeLessThanOrEqual(3);
    expect((await machine.json(["ls"])).last.sessions).toMatchObject([{ sessionId, state: "ended_early" }]);
  });

  test("a stopped task's work is delivered to a slow remote too", async () => {
    await using fleet = await createFleet();
    const script = inOrder((call) => ({ calls: [call.write("half.txt", "Half.\n")] }), NEVER);
    const machine = await fleet.addMachine({ script });
    writeFileSync(`${fleet.remote}/hooks/pre-receive`, "#!/bin/sh\nsleep 16\n", { mode: 0o755 });
    const { sessionId } = (await fleet.laptop.json(["spawn", ".", "--queue", "Never end."])).last;
    await eventually(() => expect(machine.server.requests).toHaveLength(2));
    const { ending } = (await fleet.laptop.json(["stop", sessionId])).last;
    expect(ending).toMatchObject({ outcome: "stopped", branch: `aos/queue-${sessionId}` });
    expect(await git(fleet.remote, "show", `${ending.branch}:half.txt`)).toBe("Half.");
  });

  test("a machine that was given up on, and wakes, changes neither the result nor the branches", async () => {
    await using fleet = await createFleet(6000);
    const woken = Promise.withResolvers<void>();
    const script: Script = async (request) => (request.index === 1 && (await woken.promise), writesNamedFile(request));
    const sleeper = await fleet.addMachine({ script });
    const { sessionId } = (await fleet.laptop.json(["spawn", ".", "--queue", "Write once.txt."])).last;
    await eventually(() => expect(sleeper.server.requests).toHaveLength(2));
    const pid = await pidOf(sleeper);
    process.kill(pid, "SIGSTOP");
    woken.resolve();
    const result = await fleet
      .addMachine()
      .then(() => fleet.laptop.json(["wait", sessionId]))
      .finally(() => process.kill(pid, "SIGCONT"));
    expect(result.last).toMatchObject({ outcome: "done", branch: `aos/queue-${sessionId}-2` });

    await eventually(async () => expect((await sleeper.json(["worker", "leave"])).last.finishing).toBe(0));
    expect((await fleet.laptop.json(["wait", sessionId])).lines).toEqual(result.lines);
    expect(await fleet.branches()).toEqual([result.last.branch]);
  });
});
