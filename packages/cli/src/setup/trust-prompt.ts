import type { AgentName, Client } from "@aos/protocol";
import { askKey, canAsk } from "../terminal/keyboard.ts";
import { visibleLine } from "../terminal/safe-text.ts";
import { paletteFor } from "../terminal/style.ts";

/** Asks once about a project that brings code or settings of its own. The worker remembers either answer. */
export async function askAboutTrust(client: Client, folder: string, agent: AgentName, machine?: string): Promise<void> {
  if (!canAsk()) return;
  const { project, trusted, files } = await client.call("projects.inspect", { project: folder, agent, machine });
  if (trusted !== null || files.length === 0) return;
  const { warning, bold, dim } = paletteFor("stderr");
  const text = [
    `${warning("?")} ${bold(`${visibleLine(project)} has agent files of its own`)}`,
    ...files.map((file) => dim("  │ ") + visibleLine(file)),
    dim("  They can run code as you. Without them, the agent still works here."),
    "  Trust this project?",
  ].join("\n");
  await client.call("projects.trust", {
    project: folder,
    machine,
    trusted: (await askKey(text, { yes: true, no: false })) === true,
  });
  process.stderr.write("\n");
}
