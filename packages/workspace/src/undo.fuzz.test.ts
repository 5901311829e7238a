import * as fs from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createProject, manyFiles } from "../test/project.ts";
import { WorkspaceError } from "./errors.ts";

const name = fc.constantFrom("a", "b", "dir", "dir/a", "dir/deep/c", "local.conf", "sp ace");
const content = fc
  .oneof(fc.uint8Array({ maxLength: 20 }), fc.constantFrom("", "one\r\n", "two\n"))
  .map((each) => Buffer.from(each));
const command = fc
  .tuple(name, name, fc.nat(9))
  .chain(([one, other, digit]) =>
    fc.constantFrom(
      `printf '${digit}\\351\\r\\n' >> '${one}'`,
      `rm -r '${one}'`,
      `mv '${one}' '${other}'`,
      `cp -a '${one}' '${other}'`,
      `chmod 7${digit % 8}0 '${one}'`,
      `rm -rf '${one}'; ln -s nowhere '${one}'`,
      `rm -rf '${one}'; mkdir -p '${one}/sub'`,
    ),
  );
const step = fc.oneof(
  fc.record({ by: fc.constant("edit" as const), name, content }),
  fc.record({ by: fc.constant("command" as const), command }),
  fc.record({ by: fc.constant("user" as const), name }),
);
type RecordedCall = typeof step extends fc.Arbitrary<infer Value> ? Value : never;
type Tree = Record<string, string>;

/** A path may lead through a file, or be a folder, so a step may fail as a real one does. */
async function attempt(work: () => unknown): Promise<boolean> {
  try {
    await work();
    return true;
  } catch {
    return false;
  }
}

function differing(one: Tree, other: Tree): string[] {
  return Object.keys({ ...one, ...other }).filter((path) => one[path] !== other[path]);
}

async function check(bulk: Record<string, string>, steps: RecordedCall[], later: RecordedCall[]): Promise<void> {
  using project = createProject({
    ...bulk,
    ".gitignore": "local.conf\n",
    a: "a\n",
    "dir/a": "b\n",
    "local.conf": "c\n",
  });
  const start = project.tree();
  const turn = project.turn();
  const [byTurn, byUser] = [new Set<string>(), new Set<string>()];
  const saved = new Map<string, string | undefined>();
  let now = start;
  for (const [index, each] of [...steps, ...later.filter(({ by }) => by === "user")].entries()) {
    if (each.by === "edit") await attempt(() => project.edit(turn, each.name, each.content));
    else if (each.by === "command") await project.run(turn, `(${each.command}) || true`);
    else await attempt(() => fs.writeFileSync(project.path(each.name), `save ${index}\n`));
    const next = project.tree();
    for (const path of differing(now, next)) {
      (each.by === "user" ? byUser : byTurn).add(path);
      if (each.by === "user") saved.set(path, next[path]);
    }
    now = next;
  }
  await turn.close();
  expect(turn.warnings).toEqual([]);
  expect(turn.files.filter((file) => !byTurn.has(file))).toEqual([]);
  const isFile = (path: string): boolean => [start, now].some((tree) => /^(file|link)/.test(tree[path] ?? ""));
  const ownFiles = differing(start, now).filter((path) => isFile(path) && !byUser.has(path));
  expect(turn.files).toEqual(expect.arrayContaining(ownFiles));
  if (turn.files.length === 0) return;

  const refusal = await project
    .history()
    .undo()
    .then(
      () => undefined,
      (error: unknown) => error,
    );
  if (refusal) {
    expect(refusal).toBeInstanceOf(WorkspaceError);
    expect(byUser.size).toBeGreaterThan(0);
    expect(project.tree()).toEqual(now);
    const wasForced = await attempt(() => project.history().undo({ force: true }));
    if (wasForced) await project.history().redo();
    expect(project.tree()).toEqual(now);
    return;
  } else if (byUser.size === 0) {
    expect(project.tree()).toEqual(start);
  } else {
    const undone = project.tree();
    const bytesOf = (state = ""): string => state.replace(/^file \d+ /, "");
    for (const path of ownFiles) if (!undone[path]?.startsWith("folder")) expect(undone[path], path).toBe(start[path]);
    for (const [path, state] of saved) expect(bytesOf(undone[path]), path).toBe(bytesOf(state));
  }
  await project.history().redo();
  expect(project.tree()).toEqual(now);
}

const steps = (maxLength: number) => fc.array(step, { maxLength, size: "max" });
const runs = Number(process.env.FUZZ_RUNS ?? 60);

test("after any edits, commands and saves, undo restores every byte or refuses, and redo loses nothing", async () => {
  const property = fc.asyncProperty(steps(8), steps(2), (during, later) => check({}, during, later));
  await fc.assert(property, { seed: 1, numRuns: runs });
}, 120_000);

test("the same holds where git's index has the files", async () => {
  const property = fc.asyncProperty(steps(12), steps(2), (during, later) => check(manyFiles(), during, later));
  await fc.assert(property, { seed: 2, numRuns: Math.ceil(runs / 20), endOnFailure: true });
}, 120_000);
