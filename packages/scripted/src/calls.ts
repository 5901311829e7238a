import type { ChatRequest, ScriptedCall } from "./reply.ts";

export interface CallBuilders {
  read(file: string): ScriptedCall;
  write(file: string, content: string): ScriptedCall;
  edit(file: string, oldText: string, newText: string): ScriptedCall;
  bash(command: string): ScriptedCall;
}

/** Builds calls in the argument names of whichever agent sent the request. */
export function callsFor({ tools = [] }: ChatRequest): CallBuilders {
  const openCode = tools.some((tool) => "filePath" in (tool.function.parameters?.properties ?? {}));
  const at = (file: string): object => (openCode ? { filePath: file } : { path: file });
  return {
    read: (file) => ({ name: "read", arguments: at(file) }),
    write: (file, content) => ({ name: "write", arguments: { ...at(file), content } }),
    edit: (file, oldText, newText) => ({
      name: "edit",
      arguments: {
        ...at(file),
        ...(openCode ? { oldString: oldText, newString: newText } : { edits: [{ oldText, newText }] }),
      },
    }),
    bash: (command) => ({ name: "bash", arguments: { command } }),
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
