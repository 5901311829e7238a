import type { ToolStep } from "../tools/step.ts";

const OPEN = new Set(["pending", "in_progress"]);

/** The open items of the list that the model last saved with its agent's to-do tool. */
export function openTodos(history: ToolStep[]): string[] {
  const lists = history.map((step) => (step.kind === "ran" && step.ok ? todosIn(step.call.input) : undefined));
  const open = lists.findLast(Boolean)?.filter((todo) => OPEN.has(String(todo?.status))) ?? [];
  return open.map((todo) => String(todo?.content));
}

function todosIn(input: unknown): ({ content?: unknown; status?: unknown } | null)[] | undefined {
  const todos = (input as { todos?: unknown } | null)?.todos;
  return Array.isArray(todos) ? todos : undefined;
}
