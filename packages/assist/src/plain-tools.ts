import type { PlainCall, ToolDefinition } from "@aos/protocol";

function tool(name: string, description: string, ...parameters: string[]): ToolDefinition {
  const properties = Object.fromEntries(parameters.map((parameter) => [parameter, { type: "string" }]));
  return { name, description, parameters: { type: "object", properties, required: parameters } };
}

export const READ = tool("read", "Show a file.", "path");
export const WRITE = tool("write", "Create a file.", "path", "content");
export const EDIT = tool("edit", "Replace text in a file.", "path", "old_string", "new_string");
export const BASH = tool("bash", "Run a shell command.", "command");
/** Only for a task that deletes or moves something: a small model tries whatever a description names. */
export const FILE_BASH = tool("bash", "Run a shell command, also to delete (rm) or rename (mv) a file.", "command");
export const GREP = tool("grep", "Search the files for a text.", "pattern");

export const PLAIN_TOOLS: ToolDefinition[] = [READ, WRITE, EDIT, BASH, GREP];

/** The tool, taking none but these paths. */
export function heldToPaths(plain: ToolDefinition, paths: string[]): ToolDefinition {
  const { properties } = plain.parameters as { properties: object };
  return { ...plain, parameters: { ...plain.parameters, properties: { ...properties, path: { enum: paths } } } };
}

/** The agents' own tools that a small model does without. Any other was added by the user, and stays. */
export const LEFT_OUT: ReadonlySet<string> = new Set([
  ...PLAIN_TOOLS.map(({ name }) => name),
  ..."ls find glob list lsp apply_patch notebookedit agent task todowrite question askuserquestion exitplanmode skill webfetch websearch".split(
    " ",
  ),
]);

/** Above this, a whole new text would fill the history, and only the lines that differ are sent. */
const LONGEST_WRITTEN = 4000;

export function callThatSaves(path: string, before: string, after: string): PlainCall {
  if (before.length <= LONGEST_WRITTEN) return { name: WRITE.name, arguments: { path, content: after } };
  const [was, is] = [before.split("\n"), after.split("\n")];
  let head = was.findIndex((line, index) => line !== is[index]);
  if (head === -1) head = was.length;
  let tail = 0;
  while (tail < Math.min(was.length, is.length) - head && was.at(-1 - tail) === is.at(-1 - tail)) tail++;
  const between = (lines: string[]): string => lines.slice(head, lines.length - tail).join("\n");
  // The old text must be found, and only once.
  do [head, tail] = [Math.max(0, head - 1), Math.max(0, tail - 1)];
  while (head + tail > 0 && before.indexOf(between(was)) !== before.lastIndexOf(between(was)));
  return { name: EDIT.name, arguments: { path, old_string: between(was), new_string: between(is) } };
}
