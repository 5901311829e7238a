import { type Input, type OperationName, operationTools, shorten } from "@aos/protocol";
import type { ToolGroup, WorkerTool } from "./tool-group.ts";

const OUTPUT_CHARACTERS = 12_000;
const MANAGES_MODELS = /^(providers\.|models\.|sessions\.(un)?pin$)/;

/** The model manager's MCP tools, for a session that was given them. */
export const modelManagerTools: ToolGroup = {
  tools: managerTools,
  offer({ session: { record } }) {
    if (!record.modelTools || record.role !== "coder") return undefined;
    return {
      tools: managerTools().map(({ name }) => name),
      instructions: `This chat's sessionId is ${record.sessionId}.`,
    };
  },
};

function managerTools(): WorkerTool[] {
  const tools = operationTools().filter(({ operation }) => MANAGES_MODELS.test(operation));
  return tools.map((tool) => ({
    ...tool,
    async run({ callId, input }, task) {
      const { cwd } = task.session.record;
      const given = tool.parse(input) as Input<OperationName>;
      // Asked in every mode: the catalog outlives this session, and decides where all others send their code.
      const question = {
        callId,
        title: tool.name,
        why: "It changes which models aos uses.",
        scope: `the tool ${tool.name}`,
        detail: JSON.stringify(input, null, 2),
        detailKind: "text",
      } as const;
      if (tool.changes && !(await task.ask(question)))
        return { ok: false, output: "The user did not allow this change." };
      const output = await task.services.client({ cwd, env: task.message.env }).call(tool.operation, given);
      return { ok: true, output: shorten(tool.present(output), OUTPUT_CHARACTERS) };
    },
  }));
}
