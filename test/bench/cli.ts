// What the command line adds to Node's own start, with a warm worker. Run: node test/bench/cli.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { AOS, createSandbox } from "../support/sandbox.ts";

const RUNS = 21;

await using box = await createSandbox();
await box.aos(["worker", "start"]);

const commands: Record<string, string[]> = {
  "bare Node": [process.execPath, "/dev/null"],
  "aos --version": [AOS, "--version"],
  "aos worker status": [AOS, "worker", "status"],
  "aos ls": [AOS, "ls"],
};
const times = Object.entries(commands).map(([name, command]) => ({ name, command, samples: [] as number[] }));
for (let run = 0; run < RUNS; run++) {
  for (const { command, samples } of times) {
    const startedAt = performance.now();
    await once(spawn(command[0], command.slice(1), { cwd: box.project, env: box.env, stdio: "ignore" }), "exit");
    samples.push(performance.now() - startedAt);
  }
}
for (const { name, samples } of times) {
  console.log(`${name}: median ${samples.toSorted((a, b) => a - b)[RUNS >> 1].toFixed(0)} ms`);
}
