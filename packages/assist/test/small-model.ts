import { readRequest } from "@aos/turn";
import { createAssistant } from "../src/assistant.ts";
import { projectOf } from "./files.ts";

export const block = (text) => `\`\`\`\n${text}\`\`\``;

/** The help for a small model's turn, with every lever on. */
export function smallModelAssistant(task, texts, progress, more) {
  return createAssistant({
    task,
    request: () => readRequest(task),
    isSteered: () => false,
    isSmallModel: true,
    takesShortcuts: true,
    uses: () => true,
    instructions: () => ["Use tabs."],
    files: projectOf(texts),
    progress: () => progress,
    memory: { variants: new Map(), saved: new Map() },
    ...more,
  });
}
