import { LEAN_RULES } from "@aos/protocol/agents";

/** Stands in for Claude Code's own system prompt. A local model reads every byte of it at the start of each session. */
export const LEAN_PROMPT = `You are a coding agent that works in the user's project through tools.\n${LEAN_RULES}`;

/** Settings without which Claude Code sends a local model pages on memory, git and its own skills and helpers. */
export const LEAN_SETTINGS = {
  autoMemoryEnabled: false,
  includeGitInstructions: false,
  disableBundledSkills: true,
  skillOverrides: { "plugin-authoring": "off" },
  permissions: { deny: ["Agent(statusline-setup)", "Agent(claude)"] },
};

export interface ToolSchema {
  name: string;
  description?: string;
  input_schema?: { properties?: Record<string, object>; required?: string[] };
}

/** Each tool in few words, with the parameters that are worth offering. */
const LEAN_TOOLS: Record<string, [description: string, ...parameters: string[]]> = {
  Bash: [
    "Runs a shell command in the project, with no terminal to answer prompts. timeout is in milliseconds. To read, search or change files, use the other tools.",
    "command",
    "timeout",
  ],
  Read: [
    "Reads a file or an image. Gives up to 2000 lines, each after its number and a tab; use offset and limit for the rest.",
    "file_path",
    "offset",
    "limit",
  ],
  Edit: [
    "Replaces old_string with new_string in a file. Copy old_string exactly from the file, with its indentation and without the line numbers. It must occur once, so add neighbouring lines if need be, or set replace_all.",
    "file_path",
    "old_string",
    "new_string",
    "replace_all",
  ],
  Write: [
    "Creates a file and its folders, or replaces all of a file. To change a part of one, use Edit.",
    "file_path",
    "content",
  ],
  Glob: ["Finds files by a name pattern, such as `src/**/*.ts`.", "pattern", "path"],
  Grep: [
    "Searches the files under path, or those that match glob, for a regular expression. Gives their names, or with the output_mode content the lines.",
    "pattern",
    "path",
    "glob",
    "output_mode",
    "-i",
  ],
  Agent: [
    "Hands a large, separate job to a subagent, which sees none of this conversation. Put all that it needs in the prompt, and say what to report. description is a title of a few words.",
    "description",
    "prompt",
    "subagent_type",
  ],
  Skill: ["Loads the instructions of a skill that the system prompt lists.", "skill", "args"],
  WebFetch: ["Fetches a URL, and answers the prompt from its text.", "url", "prompt"],
};

/** The tools that a local model is offered. */
export const LEAN_TOOL_NAMES = Object.keys(LEAN_TOOLS);

export function leanTool(tool: ToolSchema): ToolSchema {
  if (!Object.hasOwn(LEAN_TOOLS, tool.name)) return tool;
  const [description, ...offered] = LEAN_TOOLS[tool.name] ?? [];
  const { properties = {}, required = [] } = tool.input_schema ?? {};
  const kept = [...new Set([...offered, ...required])].filter((name) => name in properties);
  const plain = kept.map((name) => {
    const { type, enum: choices } = properties[name] as { type?: string; enum?: unknown[] };
    return [name, choices ? { type, enum: choices } : { type }] as const;
  });
  const schema = { type: "object", properties: Object.fromEntries(plain), required };
  return { name: tool.name, description, input_schema: schema };
}
