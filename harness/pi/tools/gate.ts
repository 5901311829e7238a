import type { ToolAction } from "@aos/protocol";
import { fitOutput } from "@aos/protocol/agents";
import type { ExtensionAPI, ToolResultEvent } from "@earendil-works/pi-coding-agent";
import { EXTENSION_NAME, type Harness } from "../harness.ts";
import { importPiPaths } from "../installed-pi.ts";
import { describeCall, mendedInput } from "./actions.ts";

type Content = ToolResultEvent["content"];

/** Pi would ask about all the calls of a reply first, then start them together, each blind to the others' effects. */
const ONE_AT_A_TIME = new Set(["edit", "write", "bash", "powershell"]);

/** Passes each call to the worker before it runs, and its result after. Pi blocks a call whose hook throws. */
export function gateTools(extension: ExtensionAPI, harness: Harness): void {
  const { worker } = harness;
  const calls = new Map<string, { input: unknown; stage: "unseen" | "allowed" | "reported" }>();

  const runsInWorker = (tool: string): boolean =>
    harness.run?.tools.includes(tool) === true &&
    // One of the user's extensions may have a tool of the same name.
    extension
      .getAllTools()
      .some(({ name, sourceInfo }) => name === tool && sourceInfo.path === `<inline:${EXTENSION_NAME}>`);

  extension.on("turn_start", () => {
    for (const tool of harness.session?.agent.state.tools ?? []) {
      if (ONE_AT_A_TIME.has(tool.name)) tool.executionMode = "sequential";
    }
  });

  extension.on("tool_execution_start", ({ toolCallId, args }) => {
    calls.set(toolCallId, { input: args, stage: "unseen" });
  });

  extension.on("tool_call", async ({ toolCallId: callId, toolName: tool, input }, { cwd, signal }) => {
    const action: ToolAction = runsInWorker(tool)
      ? { kind: "internal" }
      : describeCall(tool, { ...input }, cwd, await importPiPaths());
    calls.set(callId, { input, stage: "reported" });
    const verdict = await worker.ask("pi.beforeTool", { callId, tool, input, action }, signal);
    if (verdict.kind === "refused") return { block: true, reason: verdict.reason };
    if (verdict.kind === "mended") Object.assign(input, mendedInput(verdict.action));
    calls.set(callId, { input, stage: "allowed" });
    return undefined;
  });

  extension.on("tool_result", async (event, { model }) => {
    const { toolCallId: callId, toolName: tool, input, content, isError, structuredContent } = event;
    calls.set(callId, { input, stage: "reported" });
    const output = textIn(content);
    const firstLine = Math.max(1, Number(input.offset) || 1);
    const fitted = fitOutput(tool, output, model?.contextWindow ?? 0, firstLine);
    const text = (await worker.ask("pi.afterTool", { callId, result: { ok: !isError, output: fitted } })) ?? fitted;
    if (text === output) return undefined;
    return { content: [{ type: "text", text }, ...content.filter(({ type }) => type !== "text")], structuredContent };
  });

  extension.on("tool_execution_end", async ({ toolCallId: callId, toolName: tool, result }) => {
    const { input, stage } = calls.get(callId) ?? {};
    calls.delete(callId);
    if (stage === "reported") return;
    const output = textIn((result as { content?: Content }).content ?? []);
    // An abort ends an allowed call without a result hook.
    if (stage === "allowed") await worker.ask("pi.afterTool", { callId, result: { ok: false, output } });
    else worker.tell("pi.event", { type: "tool.rejected", callId, tool, input, output });
  });
}

function textIn(content: Content): string {
  return content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
}
