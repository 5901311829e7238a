import { describe, expect, test } from "vitest";
import { Cell } from "../confinement/cell.ts";
import { leftUntouched, runCheck } from "./check.ts";
import { LEVELS, TASKS } from "./index.ts";

test("there are 30 tasks, and a third of each level is held out", () => {
  expect(new Set(TASKS.map(({ id }) => id)).size).toBe(30);
  for (const level of LEVELS) {
    const tasks = TASKS.filter((task) => task.level === level);
    expect(tasks.filter(({ heldOut }) => heldOut).length * 3).toBe(tasks.length);
  }
});

describe.each(TASKS)("$id", (task) => {
  test("fails untouched, and passes on its solution", async () => {
    using cell = new Cell(false);
    cell.write("project", task.files);
    expect(leftUntouched(task, cell)).toBe(true);
    expect((await runCheck(task, cell)).passed).toBe(false);
    cell.write("project", task.solution);
    expect(leftUntouched(task, cell)).toBe(false);
    expect(await runCheck(task, cell)).toEqual({ passed: true, output: "" });
  });
});

test("code that exits with 0 does not pass its check", async () => {
  const task = TASKS.find(({ id }) => id === "fix-operator");
  using cell = new Cell(false);
  cell.write("project", { "math.mjs": "process.exit(0);" });
  expect((await runCheck(task, cell)).passed).toBe(false);
});
