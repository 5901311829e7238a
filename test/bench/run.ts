// `npm run bench [NAME...]` runs the benchmarks in this folder, one at a time.
import { join } from "node:path";
import { execaNode } from "execa";

const ALL = [
  "turns",
  "steps",
  "interfaces",
  "gateway",
  "peer",
  "replies",
  "guard",
  "snapshots",
  "sandbox",
  "catalog",
  "search",
  "web",
  "queue",
  "endurance",
];
const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const unknown = names.find((name) => !ALL.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${ALL.join(", ")}.`);
  process.exit(2);
}

for (const name of names) {
  console.log(`\n${name}`);
  const { failed } = await execaNode(join(import.meta.dirname, `${name}.ts`), {
    stdio: "inherit",
    reject: false,
    ipc: false,
  });
  if (failed) process.exitCode = 1;
}
