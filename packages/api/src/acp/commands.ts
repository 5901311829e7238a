import type { AvailableCommand } from "@agentclientprotocol/sdk";
import { Refusal } from "@aos/protocol";

export const COMMANDS: AvailableCommand[] = [
  { name: "undo", description: "Put back the files that the latest turn changed" },
  { name: "redo", description: "Take back the latest undo" },
];

/** Any other slash command is the agent's own, and goes to it as a prompt. */
export function readCommand(prompt: string): { action: "undo" | "redo"; force: boolean } | undefined {
  const [name, ...words] = prompt.trim().toLowerCase().split(/\s+/, 3);
  if (name !== "/undo" && name !== "/redo") return undefined;
  const action = name === "/undo" ? "undo" : "redo";
  const force = action === "undo" && /^(--)?force$/.test(words.join(" "));
  if (words.length > 0 && !force) throw new Refusal("Send /undo, /undo force or /redo, with nothing else.");
  return { action, force };
}
