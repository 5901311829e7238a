import { callsFor } from "@aos/scripted";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { IS_LINUX } from "../support/platform.ts";
import { processesOf } from "../support/processes.ts";
import { AGENTS } from "../support/sandbox.ts";
import { eventually, FINISHED, isAlive, NEVER, ofType, useSandbox } from "../support/turns.ts";

const STEPS = 3;
const MOMENTS = ["waiting for the model", "in the stream", "in the tool"];
const VICTIMS = ["agent", "worker", "client"];

/** Each victim dies at each kind of moment, at a seeded step and after a seeded delay. */
async function kills(seed) {
  const point = fc.record({ step: fc.nat(STEPS - 1), delayMs: fc.nat(80) });
  const points = await fc.sample(point, { seed, numRuns: VICTIMS.length * MOMENTS.length, unbiased: true });
  return VICTIMS.flatMap((victim) => MOMENTS.map((moment) => ({ victim, moment, ...points.pop() })));
}

describe.runIf(IS_LINUX).each(AGENTS)("on %s", async (agent) => {
  const box = useSandbox(agent);

  test.each(await kills(agent.length))(
    "the $victim is killed $moment of step $step",
    async ({ victim, moment, step, delayMs }) => {
      const ran = () => box.read("ran.txt")?.trim().split("\n") ?? [];
      const stepCall = (body, number, after = "") => ({
        calls: [callsFor(body).bash(`echo step-${number} >> ran.txt${after}`)],
      });
      box.server.play(({ index, body }) => {
        if (index < step) return stepCall(body, index);
        if (moment === "in the tool") return stepCall(body, index, "; sleep 301 & sleep 302");
        return moment === "in the stream" ? { ...stepCall(body, index), text: "Next", cut: "silence" } : NEVER();
      });
      const client = box.aos(["run", "--json", "--agent", agent, "--mode", "full", "Do the task."]);
      const begun = moment === "in the tool" ? step + 1 : step;
      await eventually(() => expect([box.server.requests.length, ran().length]).toEqual([step + 1, begun]));
      const { pid: worker } = (await box.json(["worker", "status"])).last;
      await new Promise((resolve) => setTimeout(resolve, delayMs));

      const agents = processesOf(box.home)
        .filter(({ parent }) => parent === worker)
        .map(({ pid }) => pid);
      expect(agents).not.toEqual([]);
      for (const pid of { agent: agents, worker: [worker], client: [client.pid] }[victim]) process.kill(pid, "SIGKILL");
      const { exitCode } = await client;
      expect(exitCode).toBe(victim === "client" ? undefined : 3);

      const [{ sessionId }] = (await box.json(["ls"])).last.sessions;
      const { last, lines } = await box.json(["wait", sessionId]);
      expect(last).toMatchObject({ outcome: "ended_early", reason: "crashed", steps: { toolCalls: step } });
      expect(ofType(lines, "tool.finished")).toHaveLength(begun);
      await box.server.requests.at(-1).closed;
      await eventually(() =>
        expect(processesOf(box.home).filter(({ command }) => command.includes("sleep 30"))).toEqual([]),
      );
      if (victim === "worker") await eventually(() => expect(agents.filter(isAlive)).toEqual([]));

      box.play(FINISHED);
      expect((await box.json(["run", "--continue", "continue"])).last).toMatchObject({ sessionId, outcome: "done" });
      const steps = Array.from({ length: begun }, (_, number) => `step-${number}`);
      expect(ran()).toEqual(steps);
      expect(box.sent()).toMatch(new RegExp(["Do the task", ...steps, "continue"].join(".*")));
    },
  );

  test("after all those kills, stopping the worker leaves no process behind", async () => {
    await box.aos(["worker", "stop"]);
    await eventually(() => expect(processesOf(box.home)).toEqual([]));
  });
});
