// How much sooner three workers finish queued tasks than one, when each has a slow model server with one slot.
import { setTimeout as sleep } from "node:timers/promises";
import { followTurn } from "@aos/protocol";
import type { Script } from "@aos/scripted";
import { createFleet, writesNamedFile } from "../support/fleet.ts";
import { timed } from "../support/timing.ts";

const TASKS = 12;
/** Each task makes two requests. */
const REPLY_MS = 3000;
const LEAST_SPEED_UP = 2.7;

function slowWithOneSlot(): Script {
  let slot: Promise<unknown> = Promise.resolve();
  return async (request) => {
    await (slot = slot.then(() => sleep(REPLY_MS)));
    return writesNamedFile(request);
  };
}

/** From the first spawn to the last ending, on workers that have each run one task, and so have an agent running. */
async function secondsWith(workers: number): Promise<number> {
  await using fleet = await createFleet();
  await Promise.all(Array.from({ length: workers }, () => fleet.addMachine({ script: slowWithOneSlot() })));
  const client = await fleet.laptop.connect();
  const runTask = async (index: number): Promise<void> => {
    const sent = await client.call("sessions.create", {
      project: ".",
      queue: true,
      prompt: `Write task-${index}.txt.`,
    });
    for await (const event of followTurn(client, sent)) {
      if (event.type === "turn.ended" && event.outcome !== "done") throw new Error(event.notice ?? event.outcome);
    }
  };
  await Promise.all(Array.from({ length: workers }, (_, index) => runTask(TASKS + index)));
  const ms = await timed(() => Promise.all(Array.from({ length: TASKS }, (_, index) => runTask(index))));
  client.close();
  return ms / 1000;
}

const [one, three] = [await secondsWith(1), await secondsWith(3)];
console.log(
  `${TASKS} tasks of two ${REPLY_MS} ms replies: one worker ${one.toFixed(1)} s, three ${three.toFixed(1)} s`,
);
console.log(`three workers finish ${(one / three).toFixed(2)}x sooner`);
if (one / three < LEAST_SPEED_UP) process.exitCode = 1;
