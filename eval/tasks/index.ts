import { hash } from "node:crypto";
import { runCheckScript } from "./check-script.ts";
import type { Exercise, Question, TaskSet } from "./exercise.ts";
import { HELD_OUT } from "./held-out/index.ts";
import { BUILT_IN_LEVELS, type Task } from "./task.ts";
import { TUNING } from "./tuning/index.ts";

export const TASKS: Task[] = BUILT_IN_LEVELS.flatMap((level) => [
  ...TUNING[level].map((source) => toTask(source, level, false)),
  ...HELD_OUT[level].map((source) => toTask(source, level, true)),
]);

function toTask(source: Exercise | Question, level: keyof TaskSet, heldOut: boolean): Task {
  const text = JSON.stringify(source, (_, value: unknown) => (value instanceof RegExp ? String(value) : value));
  return {
    id: source.id,
    level,
    heldOut,
    prompt: source.prompt.trim(),
    fingerprint: hash("sha256", text),
    setUp: (cell) => cell.write("project", source.files),
    goal: goalOf(source),
  };
}

function goalOf(source: Exercise | Question): Task["goal"] {
  if ("answer" in source) {
    return { kind: "answer", isRight: (reply) => source.answer.every((pattern) => pattern.test(reply)) };
  }
  const needed = Object.keys(source.solution);
  const free = new Set([...needed, ...(source.mayChange ?? [])]);
  const kept = Object.keys(source.files).filter((name) => !free.has(name));
  return { kind: "change", needed, kept, check: (cell) => runCheckScript(source, cell) };
}
