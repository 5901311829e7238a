import type { ToolDefinition as WorkerTool } from "@aos/protocol";
import type { ExtensionAPI, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../harness.ts";
import { SEARCH_TOOLS } from "./search.ts";

const READING_TOOLS = ["read", "ls", "find", "grep"];

/** Gives each run its tools: the user's, those that list and search without an approval, and the worker's. */
export function chooseTools(extension: ExtensionAPI, harness: Harness): void {
  const workerTools = new Set(harness.setup.tools.map(({ name }) => name));

  // Not while loading: Pi refuses to start if two extensions claim one name, and the user's tool is to win.
  extension.on("session_start", () => {
    const active = extension.getActiveTools();
    const taken = extension.getAllTools().filter(({ sourceInfo }) => sourceInfo.source !== "builtin");
    for (const tool of SEARCH_TOOLS) if (!taken.some(({ name }) => name === tool.name)) extension.registerTool(tool);
    extension.setActiveTools(active);
  });

  extension.on("before_agent_start", ({ systemPromptOptions }) => {
    const { run } = harness;
    if (!run) return;
    const known = new Set(extension.getAllTools().map(({ name }) => name));
    for (const tool of harness.setup.tools) {
      if (run.tools.includes(tool.name) && !known.has(tool.name)) extension.registerTool(runInWorker(tool, harness));
    }
    const usual = run.readOnly ? [] : extension.getActiveTools().filter((name) => !workerTools.has(name));
    extension.setActiveTools([...usual, ...READING_TOOLS, ...run.tools]);
    systemPromptOptions.selectedTools = extension.getActiveTools();
  });
}

function runInWorker({ name, description, parameters }: WorkerTool, { worker }: Harness): ToolDefinition {
  return {
    name,
    label: name,
    description,
    parameters,
    async execute(callId, input, signal) {
      const { ok, output } = await worker.ask(
        "pi.callTool",
        { callId, tool: name, input, action: { kind: "internal" } },
        signal,
      );
      if (!ok) throw new Error(output);
      return { content: [{ type: "text", text: output }], details: undefined };
    },
  };
}
