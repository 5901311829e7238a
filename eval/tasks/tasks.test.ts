import { describe, expect, test } from "vitest";
import { bubblewrapProblem } from "../confinement/bubblewrap.ts";
import { Cell } from "../confinement/cell.ts";
import { Judge } from "../tries/judge.ts";
import { HELD_OUT } from "./held-out/index.ts";
import { TASKS } from "./index.ts";
import { BUILT_IN_LEVELS } from "./task.ts";
import { TUNING } from "./tuning/index.ts";

const SOURCES = [TUNING, HELD_OUT].flatMap((set) => Object.values(set).flat());
const taskOf = (id) => TASKS.find((task) => task.id === id);

const CONFINED = (await bubblewrapProblem()) === undefined;

async function judged(id, work) {
  using cell = new Cell(CONFINED);
  taskOf(id).setUp(cell);
  const judge = new Judge(cell);
  cell.write("project", work);
  return await judge.check(taskOf(id).goal);
}

test("there are 60 tasks, and a third of each level is held out", () => {
  expect(new Set(TASKS.map(({ id }) => id)).size).toBe(60);
  for (const level of BUILT_IN_LEVELS) expect(HELD_OUT[level].length * 2).toBe(TUNING[level].length);
});

describe.each(SOURCES.filter(({ solution }) => solution))("$id", ({ id, solution }) => {
  test("fails untouched, and passes on its solution", async () => {
    expect((await judged(id, {})).passed).toBe(false);
    expect(await judged(id, solution)).toEqual({ passed: true, output: "", hint: "" });
  });
});

test.each(SOURCES.filter(({ answer }) => answer))(
  "$id takes its answer, but not its own prompt",
  ({ id, prompt, reply }) => {
    expect([reply, prompt].map((text) => taskOf(id).goal.isRight(text))).toEqual([true, false]);
  },
);

test.each([
  [
    "compose-port",
    { "docker-compose.yml": "services: {cache: {image: 'redis:7'}, web: {image: 'nginx:1.27', ports: ['9090:80']}}" },
    true,
  ],
  ["compose-port", { "docker-compose.yml": "services: {web: {image: 'nginx:1.27', ports: ['9090:80']}}" }, false],
  ["button-colour", { "css/site.css": "a{color:navy}.button{color:white;background-color:#2E7D32}" }, true],
  ["button-colour", { "css/site.css": ".button{color:white;background:#2e7d32}" }, false],
  ["session-timeout", { "conf/app.ini": "[server]\nsession_timeout=3600\nhost=0.0.0.0\n[logging]\nlevel=info" }, true],
  ["empty-average", { "stats.py": "def average(v):\n    return sum(v) / len(v) if v else 0\n" }, false],
  ["delete-file", { "old.log": null, "notes.txt": "" }, false],
  ["fix-operator", { "math.mjs": "process.exit(0);" }, false],
])("%s with %j passes: %s", async (id, work, passed) => {
  expect((await judged(id, work)).passed).toBe(passed);
});

test("a hint says what the check found, and neither what it expects nor how it looks", async () => {
  expect((await judged("look-up-value", { "port.txt": "8143" })).hint).toBe(
    "The result is not what the task asks for. The check got '8143'.",
  );
  expect((await judged("delete-file", {})).hint).toBe("The result is not what the task asks for.");
  expect((await judged("env-flag", {})).hint).toBe("Error: .env.example does not hold what the task asks for.");
});
