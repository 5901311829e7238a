import { readdirSync } from "node:fs";
import { join } from "node:path";
import { callsFor, toolResults } from "@aos/scripted";
import { expect, test } from "vitest";
import { AGENTS, createSandbox } from "../support/sandbox.ts";
import { ofType, textOf } from "../support/turns.ts";

const MAX_AGENTS = 4;

test(
  "twenty tasks at once, on both agents and two models, each end in their own session",
  { timeout: 300_000 },
  async () => {
    const atWork = new Set();
    let mostAtWork = 0;
    const script = ({ body }) => {
      const [task] = /task-\d+(?=!)/.exec(JSON.stringify(body.messages));
      mostAtWork = Math.max(mostAtWork, atWork.add(task).size);
      if (toolResults(body).length === 0) return { calls: [callsFor(body).write(`${task}.txt`, body.model)] };
      atWork.delete(task);
      return task.endsWith("7") ? { error: { status: 400, body: { error: "No." } } } : { text: `Wrote ${task}.` };
    };
    await using box = await createSandbox({
      script,
      models: ["even", "odd"],
      settings: { tasks: { maxAgents: MAX_AGENTS } },
    });
    const client = await box.connect();
    const tasks = Array.from({ length: 20 }, (_, index) => ({
      name: `task-${index}`,
      agent: AGENTS[Math.floor(index / 2) % 2],
      model: index % 2 ? "odd" : "even",
      project: join(box.root, `project-${index}`),
    }));

    const histories = await Promise.all(
      tasks.map(async ({ name, agent, model, project }) => {
        box.write(join(project, "README.md"), "");
        const { sessionId } = await client.call("sessions.create", {
          project,
          agent,
          model: `local/${model}`,
          prompt: `Do ${name}!`,
        });
        while (!(await client.call("sessions.wait", { sessionId })).ending);
        return (await client.call("sessions.events", { sessionId })).events;
      }),
    );

    tasks.forEach(({ name, model, project }, index) => {
      const events = histories[index];
      const fails = name.endsWith("7");
      expect(events.at(-1)).toMatchObject({
        outcome: fails ? "ended_early" : "done",
        steps: { filesEdited: [`${name}.txt`] },
      });
      expect(textOf(events)).toBe(fails ? "" : `Wrote ${name}.`);
      expect(ofType(events, "tool.started")).toHaveLength(1);
      expect(readdirSync(project).toSorted()).toEqual(["README.md", `${name}.txt`]);
      expect(box.read(join(project, `${name}.txt`))).toBe(model);
    });
    expect(mostAtWork).toBeLessThanOrEqual(MAX_AGENTS);
    expect(histories.flat().some(({ activity }) => activity === "queued")).toBe(true);
  },
);
