import { randomUUID } from "node:crypto";
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Cell } from "../confinement/cell.ts";
import type { Task } from "./task.ts";

const CHECK_LIMIT_MS = 60_000;

const HELPERS = `
import { deepStrictEqual as equal, ok, rejects, throws } from "node:assert";
import { spawnSync } from "node:child_process";
import { existsSync as exists, readFileSync, writeFileSync as write } from "node:fs";
import { pathToFileURL } from "node:url";
const read = (path) => readFileSync(path, "utf8");
const load = (path) => import(pathToFileURL(path));
const run = (...args) => spawnSync(process.execPath, args, { encoding: "utf8" });
const unchanged = (path) => equal(read(path), original[path]);
`;

/** Runs in the cell, since it loads the model's code. That could exit with 0, so a pass is a word printed at the end. */
export async function runCheck(task: Task, cell: Cell): Promise<{ passed: boolean; output: string }> {
  const word = randomUUID();
  const original = `const original = ${JSON.stringify(task.files)};`;
  const { stdout, stderr } = await cell.runNode(["--input-type=module"], {
    input: [HELPERS, original, task.check, `;process.stdout.write("${word}", () => process.exit());`].join("\n"),
    signal: AbortSignal.timeout(CHECK_LIMIT_MS),
  });
  return { passed: stdout.includes(word), output: stderr.slice(0, 4000) };
}

/** Whether some file that the solution changes, makes or deletes is still as it was. */
export function leftUntouched({ files, solution }: Task, cell: Cell): boolean {
  return Object.keys(solution).some((name) => {
    const path = join(cell.root, "project", name);
    const before = files[name];
    try {
      const found = lstatSync(path);
      return found.isFile() && found.size === Buffer.byteLength(before ?? "") && readFileSync(path, "utf8") === before;
    } catch {
      return before === undefined;
    }
  });
}
