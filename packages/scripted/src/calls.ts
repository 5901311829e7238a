import type { ChatRequest, ScriptedCall } from "./reply.ts";

export interface CallBuilders {
  read(file: string): ScriptedCall;
  write(file: string, content: string): ScriptedCall;
  edit(file: string, oldText: string, newText: string): ScriptedCall;
  bash(command: string): ScriptedCall;
}

/** Builds calls in the argument names of whichever agent sent the request. */
export function callsFor({ tools = [] }: ChatRequest): CallBuilders {
  const parameters = tools.flatMap((tool) => Object.keys(tool.function.parameters?.properties ?? {}));
  const pathName = ["filePath", "file_path"].find((name) => parameters.includes(name)) ?? "path";
  const call = (name: string, input: object): ScriptedCall => ({
    name: tools.find((tool) => tool.function.name.toLowerCase() === name)?.function.name ?? name,
    arguments: input,
  });
  const change = (oldText: string, newText: string): object => {
    if (pathName === "filePath") return { oldString: oldText, newString: newText };
    return pathName === "file_path" ? { old_string: oldText, new_string: newText } : { edits: [{ oldText, newText }] };
  };
  return {
    read: (file) => call("read", { [pathName]: file }),
    write: (file, content) => call("write", { [pathName]: file, content }),
    edit: (file, oldText, newText) => call("edit", { [pathName]: file, ...change(oldText, newText) }),
    bash: (command) => call("bash", { command }),
  };
}

/** A call as text, the way a server without a call parser passes it on. */
export function asHermesText(call: ScriptedCall): string {
  return `<tool_call>\n${JSON.stringify(call)}\n</tool_call>`;
}

/** What the model has been told by its tools, oldest first. */
export function toolResults({ messages }: ChatRequest): string[] {
  const results = messages.filter(({ role }) => role === "tool");
  return results.map(({ content }) => (typeof content === "string" ? content : JSON.stringify(content)));
}
