import type { RunSpec } from "../../driver.ts";
import type { Instance } from "../server/instance.ts";

const LOOKING = new Set(["read", "glob", "grep", "invalid"]);

/**
 * A prompt's `tools` map, which becomes the session's rules and passes on to its subagents. It only ever switches off,
 * since to switch a tool on would override the user's own deny rules.
 */
export async function switchedOffTools(instance: Instance, spec: RunSpec): Promise<Record<string, false>> {
  const { tools, fullPrompt } = instance.setup;
  // Nobody is there to answer a question.
  const unusable = ["question", "plan_exit", ...tools.map(({ name }) => name)];
  if (!fullPrompt && !(await instance.hasSkills())) unusable.push("skill");
  if (spec.readOnly) {
    const ids = (await instance.api("GET", "/experimental/tool/ids")) as string[];
    const ofMcp = instance.mcpServers.map((name) => `${name.replaceAll(/[^\w-]/g, "_")}_*`);
    const forResources = ["list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"];
    unusable.push(...ids.filter((id) => !LOOKING.has(id)), ...ofMcp, ...forResources);
  }
  return Object.fromEntries(unusable.filter((name) => !spec.tools.includes(name)).map((name) => [name, false]));
}
