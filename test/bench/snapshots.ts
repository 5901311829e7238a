// Times snapshots and the record of an edit, as the worker calls them: node test/bench/snapshots.ts [FILES]
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ChangeStore } from "../../packages/workspace/src/index.ts";
import { git } from "../support/git.ts";
import { figure, middleOf, timed } from "../support/timing.ts";

const FILES = Number(process.argv[2] ?? 100_000);
const FILES_PER_FOLDER = 25;
const ROUNDS = 15;

const root = mkdtempSync(join(tmpdir(), "aos-bench-"));
const cwd = join(root, "project");
const folderOf = (index: number) => join(cwd, `${index % 40}`, `${index}`);
const ms = (value: number) => `${value.toFixed(1)} ms`;

for (let folder = 0; folder < FILES / FILES_PER_FOLDER; folder++) {
  mkdirSync(folderOf(folder), { recursive: true });
  for (let file = 0; file < FILES_PER_FOLDER; file++) {
    writeFileSync(join(folderOf(folder), `${file}.ts`), `export const value = "${folder} ${file}";\n`.repeat(20));
  }
}
// Git reads a file again for as long as it is no older than the index.
await sleep(2000);
await git(cwd, "init");
await git(cwd, "-c", "core.bigFileThreshold=1", "add", "--all");
await git(cwd, "-c", "gc.auto=0", "commit", "--quiet", "--message=Start");

const turn = new ChangeStore({ aosHome: join(root, "aos"), userHome: root }).record({ sessionId: "bench", cwd }, 1);
figure(`first snapshot of ${FILES} files`, ms(await timed(() => turn.warmUp())));

const times = { status: [], before: [], after: [], changed: [], edit: [] } as Record<string, number[]>;
const command = { kind: "command", text: "make" } as const;
for (let round = 0; round < ROUNDS; round++) {
  times.status.push(await timed(() => execFileSync("git", ["status", "--porcelain"], { cwd })));
  times.before.push(await timed(() => turn.begin("call", command)));
  times.after.push(await timed(() => turn.end("call")));
  await turn.begin("call", command);
  appendFileSync(join(folderOf(round), "0.ts"), "// changed\n");
  times.changed.push(await timed(() => turn.end("call")));

  const path = join(folderOf(round), "1.ts");
  const lines = Array.from({ length: 2000 }, (_, line) => `export const value${line} = "${round} ${line}";\n`);
  writeFileSync(path, lines.join(""));
  const beginning = await timed(() => turn.begin("call", { kind: "edit", paths: [path] }));
  appendFileSync(path, "// edited\n");
  times.edit.push(beginning + (await timed(() => turn.end("call"))));
}
await turn.close();

const status = middleOf(times.status);
figure("git status", ms(status));
const snapshots = {
  "before a command": times.before,
  "after it": times.after,
  "after one that changed a file": times.changed,
};
for (const [name, each] of Object.entries(snapshots)) {
  const ratio = middleOf(each) / status;
  figure(`warm snapshot ${name}`, `${ms(middleOf(each))}, ${ratio.toFixed(2)}x`, ratio > 1.5 && "at most 1.5x");
}
figure("an edit step on 2,000 lines adds", ms(middleOf(times.edit)), middleOf(times.edit) > 10 && "at most 10 ms");
figure("files recorded", `${turn.files.length}`, turn.files.length !== 2 * ROUNDS && `${2 * ROUNDS} were changed`);
rmSync(root, { recursive: true });
