import { join } from "node:path";
import type { AgentModel, Environment, McpServers, ToolDefinition } from "@aos/protocol";
import { withoutShellVariables } from "@aos/protocol/agents";
import type { DriverOptions, Launch, RunSpec } from "../../driver.ts";
import { fingerprint, fingerprintFolder } from "../../fingerprint.ts";
import { configFolder } from "../folders.ts";
import { LEAN_TOOL_NAMES } from "../gateway/lean.ts";
import { isClaude } from "../gateway/requests.ts";
import { projectInstructions } from "../instructions.ts";
import { locateClaude } from "../locate.ts";

const LOOKING_TOOLS = ["Read", "Glob", "Grep"];
/** What Claude Code loads from a config folder. */
const LOADED = ["settings.json", "settings.local.json", "CLAUDE.md", "agents", "commands", "skills", "rules"];
const DEPTH = 2;

/** All that a headless Claude Code reads once, at its start. A process can serve any run whose setup is equal. */
export interface Setup {
  binary: string;
  cwd: string;
  env: Environment;
  trusted: boolean;
  model: AgentModel;
  readOnly: boolean;
  /** Its other tools ask the user, schedule later turns or work in the background, where no turn would see them. */
  builtInTools: string[];
  workerTools: ToolDefinition[];
  mcpServers: McpServers;
  /** Added to the end of the system prompt. */
  instructions: string;
  /** Changes with the files that it would load. */
  fingerprint: string;
}

type Wanted = Launch & Pick<RunSpec, "model"> & Partial<Pick<RunSpec, "readOnly" | "tools" | "instructions">>;

export function setupFor(options: DriverOptions, wanted: Wanted): Setup {
  const { cwd, trusted, model, readOnly = false, tools = [] } = wanted;
  const env = withoutShellVariables(wanted.env);
  const binary = locateClaude(env);
  const configFolders = [configFolder(env), ...(trusted ? [join(cwd, ".claude")] : [])];
  const loaded = configFolders.flatMap((folder) => LOADED.map((name) => join(folder, name)));
  if (trusted) loaded.push(...[".mcp.json", "CLAUDE.md", "AGENTS.md"].map((name) => join(cwd, name)));
  return {
    binary,
    cwd,
    env: { ...env, PWD: cwd },
    trusted,
    model,
    readOnly,
    builtInTools: readOnly ? LOOKING_TOOLS : toolsFor(model),
    workerTools: options.tools.filter(({ name }) => tools.includes(name)),
    mcpServers: readOnly ? {} : { ...options.settings().mcpServers, ...wanted.mcpServers },
    instructions: [`The project is ${cwd}.`, ...(trusted ? [] : projectInstructions(cwd)), wanted.instructions]
      .filter(Boolean)
      .join("\n\n"),
    fingerprint: [fingerprintFolder(cwd), ...[binary, ...loaded].map((path) => fingerprint(path, DEPTH))].join(),
  };
}

function toolsFor(model: AgentModel): string[] {
  if (model.local) return LEAN_TOOL_NAMES;
  // Anthropic's servers do the searching.
  const search = model.direct || isClaude(model) ? ["WebSearch"] : [];
  return [...LEAN_TOOL_NAMES, "NotebookEdit", "TodoWrite", ...search];
}
