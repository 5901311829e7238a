import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { HookedCall, OpenCodePart, PluginSetup } from "@aos/protocol";
import { commandAsWritten } from "@aos/protocol/client";
import { LEAN_DESCRIPTIONS } from "./lean-prompt.ts";
import type { PluginInput, ToolOutput, ToolText } from "./opencode.ts";
import type { Worker } from "./worker.ts";

type CallName = Omit<HookedCall, "args">;

/** The hooks that pass each call through the worker, and the worker's own tools. */
export function toolHooks(worker: Worker, setup: PluginSetup, { worktree }: PluginInput): object {
  const tools = setup.tools.map(({ name, description }) => {
    async function execute(args: HookedCall["args"], { sessionID, callID }: CallName): Promise<string> {
      const { ok, output } = await worker.ask("callTool", { sessionID, callID, tool: name, args });
      if (!ok) throw new Error(output);
      return output;
    }
    // `args` takes only zod schemas or required fields, so the real schema is set in "tool.definition".
    return [name, { description, args: {}, execute }] as const;
  });

  return {
    tool: Object.fromEntries(tools),

    "tool.definition"({ toolID }: { toolID: string }, text: ToolText): void {
      const own = setup.tools.find(({ name }) => name === toolID);
      if (own) text.jsonSchema = own.parameters;
      // A custom tool may take a built-in one's name, and always has a `jsonSchema`.
      const isBuiltIn = !text.jsonSchema || toolID === "task";
      if (!setup.fullPrompt && isBuiltIn) text.description = LEAN_DESCRIPTIONS[toolID] ?? text.description;
    },

    async "tool.execute.before"(call: CallName, { args }: Pick<HookedCall, "args">): Promise<void> {
      if (call.tool === "task" && typeof args.prompt === "string" && !setup.terminal) {
        args.prompt = withoutAttachments(args.prompt, worktree);
      }
      const verdict = await worker.ask("beforeTool", { ...call, args });
      if (verdict.kind === "refused") throw new Error(verdict.reason);
      Object.assign(args, verdict.args);
    },

    // A subagent that a command started has no result when it fails.
    async "tool.execute.after"(call: HookedCall, result: ToolOutput | undefined): Promise<void> {
      if (!result) return;
      // To OpenCode a command that failed is a call that worked, and it does not tell the model the exit code.
      const exit = call.tool === "bash" ? result.metadata?.exit : undefined;
      if (exit) result.output = `${result.output}\n\nCommand exited with code ${exit}`;
      const ok = exit === undefined || exit === 0;
      const { output, content = [] } = result;
      const texts = content.filter(({ type }) => type === "text").map(({ text }) => text);
      const text = await worker.ask("afterTool", { ...call, ok, output: output ?? texts.join("\n\n") });
      if (text === null) return;
      if (output === undefined)
        result.content = [{ type: "text", text }, ...content.filter(({ type }) => type !== "text")];
      else result.output = text;
    },
  };
}

/** OpenCode stores a call with the arguments that it ran with, and the model is to see what it wrote. */
export function restoreCommand(input: { command?: unknown } | undefined): void {
  if (typeof input?.command === "string") input.command = commandAsWritten(input.command);
}

/** Also mends what is stored, which OpenCode's own interface shows. */
export function storeAsWritten({ client }: PluginInput, sessionID: string, part: OpenCodePart): void {
  const { state } = part;
  const command = state?.input?.command;
  if (state?.status !== "completed" || typeof command !== "string" || commandAsWritten(command) === command) return;
  const written = commandAsWritten(command);
  const body = { ...part, sessionID, state: { ...state, title: written, input: { ...state.input, command: written } } };
  const url = `/session/${sessionID}/message/${part.messageID}/part/${part.id}`;
  client._client.request({ method: "PATCH", url, body }).catch(() => {});
}

/** OpenCode attaches each `@path` in a subagent's prompt with no tool call, and so with no approval. */
function withoutAttachments(prompt: string, worktree: string): string {
  return prompt.replaceAll(/(?<![\w`])@+(\.?[^\s`,.]*(?:\.[^\s`,.]+)*)/g, (mention, path: string) =>
    path && existsSync(resolve(worktree, path.replace(/^~(?=\/)/, homedir))) ? `\`${mention}\`` : mention,
  );
}
