import { randomUUID } from "node:crypto";
import { type AdaptedRequest, type AgentModel, type GatewayAdapter, modelName, newToken } from "@aos/protocol";
import type { PreparedCall } from "@aos/protocol";
import type { DriverOptions } from "../../driver.ts";
import type { ToolHooks } from "../tools/tool-hooks.ts";
import { isClaude, type MessagesRequest, plainRequest } from "./requests.ts";

/** What one Claude Code is to the gateway. It reads its token once, at its start, while each run has its own. */
export class GatewayLink implements GatewayAdapter {
  readonly ownToken = newToken();
  isCompacting = false;
  readonly #options: DriverOptions;
  readonly #models: () => readonly AgentModel[];
  /** Those of the run that its requests count for. */
  #tools: ToolHooks | undefined;

  constructor(options: DriverOptions, models: () => readonly AgentModel[]) {
    this.#options = options;
    this.#models = models;
  }

  /** Its requests count for whoever holds `token`, until the returned function is called. A run gives its `tools`. */
  use(token: string, tools?: ToolHooks): () => void {
    this.#tools = tools;
    this.isCompacting = false;
    return this.#options.aliasToken(this.ownToken, token, this);
  }

  adaptRequest(body: MessagesRequest, headers: Record<string, unknown>): AdaptedRequest {
    const model = this.#models().find((each) => modelName(each) === body.model);
    const adapted = model && !isClaude(model) ? plainRequest(body, model) : body;
    const agent = headers["x-claude-code-agent-id"];
    const subagent = typeof agent === "string" ? agent : undefined;
    // A request for a summary offers the tools too, which only Claude can be trusted to leave alone.
    if (this.isCompacting)
      return { body: { ...adapted, ...(adapted !== body && { tools: [] }) }, subagent, isSummary: true };
    // It also asks for titles, and to have a fetched page read.
    const isAside = !this.#tools || !body.tools?.length;
    return { body: adapted, subagent: isAside ? randomUUID() : subagent, isSummary: false };
  }

  async prepareCall(call: PreparedCall): Promise<Record<string, unknown>> {
    return this.#tools ? this.#tools.prepare(call) : call.input;
  }
}
