// What aos adds to a step on Pi, at the start and at the end of one very long turn: node test/bench/steps.ts [STEPS]
import { callsFor } from "@aos/scripted";
import { execa } from "execa";
import { commitAll } from "../support/git.ts";
import { AOS, createSandbox, MODEL } from "../support/sandbox.ts";
import { figure, middleOf } from "../support/timing.ts";

const STEPS = Number(process.argv[2] ?? 1200);
const SAMPLE = 100;
const MAX_ADDED_MS = 10;

/** Names that differ only in a number would count as a loop. */
const nameOf = (step) => step.toString(26).replaceAll(/\d/g, (digit) => "qrstuvwxyz"[digit]);

await using box = await createSandbox();
await commitAll(box.project);

/** The median time from one request to the next, in the first and the last steps, and those requests' sizes. */
async function longTurn(command, ...args) {
  box.write("count.ts", `export const count = "${nameOf(0)}";\n`);
  const [times, sizes] = [[], []];
  box.server.play(({ body, index }) => {
    times.push(performance.now());
    if (index === SAMPLE || index === STEPS - SAMPLE / 2) sizes.push(JSON.stringify(body).length);
    // A thousand long histories would fill this process's memory.
    box.server.requests[index].body = {};
    if (index === STEPS) return { text: "It is counted." };
    return { calls: [callsFor(body).edit("count.ts", `"${nameOf(index)}"`, `"${nameOf(index + 1)}"`)] };
  });
  const options = { cwd: box.project, env: box.env, extendEnv: false, stdio: "ignore" } as const;
  await execa(command, [...args, "--model", MODEL, "Do the task."], options);
  if (!box.read("count.ts").includes(`"${nameOf(STEPS)}"`)) throw new Error(`${command} missed an edit.`);
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  return { early: middleOf(gaps.slice(SAMPLE / 2, SAMPLE * 1.5)), late: middleOf(gaps.slice(-SAMPLE)), sizes };
}

const bare = await longTurn("pi", "-p");
const supervised = await longTurn(AOS, "run", "--mode", "full");
const [early, late] = ["early", "late"].map((part) => supervised[part] - bare[part]);
const [small, large] = supervised.sizes;
const describe = (added, alone, bytes) =>
  `${added.toFixed(1)} ms on ${alone.toFixed(1)} ms, at ${Math.round(bytes / 1000)} KB`;
figure(`added around step ${SAMPLE}`, describe(early, bare.early, small), early > MAX_ADDED_MS && `${MAX_ADDED_MS} ms`);
figure(`added around step ${STEPS}`, describe(late, bare.late, large), late > MAX_ADDED_MS && `${MAX_ADDED_MS} ms`);
