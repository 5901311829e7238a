import type { PluginSetup } from "@aos/protocol";
import { askingForEdits, editRules } from "./edit-rules.ts";
import { LEAN_PROMPT } from "./lean-prompt.ts";
import type { AgentConfig, Config, PluginInput } from "./opencode.ts";
import { projectInstructions } from "./project-instructions.ts";

const BUILT_IN_AGENTS = ["build", "plan", "general", "explore"];
const TOOLLESS_AGENTS = new Set(["compaction", "title", "summary"]);

/** The sections to replace in OpenCode's merged config. Its nested objects are shared between folders: none is edited. */
export function configure(config: Config, setup: PluginSetup, input: PluginInput): Config {
  const ours = Object.keys(setup.providers);
  const { enabled_providers: enabled, disabled_providers: disabled, instructions = [] } = config;
  const names = [...new Set([...BUILT_IN_AGENTS, ...Object.keys(config.agent ?? {})])];
  const agents = names.filter((name) => !TOOLLESS_AGENTS.has(name)).map((name) => [name, agent(name)] as const);

  function putValueBack(_name: string, value: unknown): unknown {
    return typeof value === "string" && Object.hasOwn(setup.mcpValues, value) ? setup.mcpValues[value] : value;
  }

  function agent(name: string): AgentConfig {
    const own = config.agent?.[name];
    const keepsPrompt = setup.fullPrompt || name === "explore";
    const permission = setup.oneShot
      ? (own?.permission ?? {})
      : askingForEdits(own?.permission, editRules(config, name));
    return { ...(!keepsPrompt && { prompt: LEAN_PROMPT }), ...own, permission };
  }

  return {
    provider: Object.fromEntries(
      Object.entries(setup.providers).map(([name, each]) => [
        name,
        setup.atGateway.includes(name) ? pinned(each) : each,
      ]),
    ),
    mcp: JSON.parse(JSON.stringify(config.mcp ?? {}), putValueBack) as Config["mcp"],
    // In a terminal the user keeps the providers that OpenCode finds by itself, such as those of a login.
    ...((enabled || !setup.terminal) && { enabled_providers: setup.terminal ? [...(enabled ?? []), ...ours] : ours }),
    ...(disabled && { disabled_providers: disabled.filter((name) => !ours.includes(name)) }),
    ...(setup.model && { model: config.model ?? setup.model }),
    agent: { ...config.agent, ...Object.fromEntries(agents) },
    // Snapshots serve only undo, and cost two runs of git at every step.
    ...(!setup.terminal && { snapshot: false }),
    // Formatters and language servers run the project's own config files and binaries.
    ...(!setup.trusted && {
      formatter: false,
      lsp: false,
      instructions: [...projectInstructions(input, instructions), ...instructions],
    }),
  };
}

/** A login under the same name brings a `fetch` of its own, which would take the gateway's requests to the vendor. */
function pinned(provider: { options?: object }): object {
  return { ...provider, options: { ...provider.options, fetch } };
}
