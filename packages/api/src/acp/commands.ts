import type { AvailableCommand } from "@agentclientprotocol/sdk";

export const COMMANDS: AvailableCommand[] = [
  { name: "undo", description: "Put back the files that the latest turn changed" },
  { name: "redo", description: "Take back the latest undo" },
];

/** Any other slash command is the agent's own, and goes to it as a prompt. */
export function readCommand(prompt: string): { action: "undo" | "redo"; force: boolean } | undefined {
  const [, action, force] = /^\/(undo|redo)( +(?:--)?force)?$/.exec(prompt.trim()) ?? [];
  return action === "undo" || action === "redo" ? { action, force: force !== undefined } : undefined;
}
