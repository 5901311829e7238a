import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../harness.ts";

/** Adds the run's instructions, and wins back the bytes that the search tools take. */
export function writeSystemPrompt(extension: ExtensionAPI, harness: Harness): void {
  extension.on("before_agent_start", ({ systemPromptOptions: options }) => {
    // Pi spends a fifth of its request on a guide to its own manual.
    if (!options.customPrompt)
      options.sections.docs ??= `Pi's manual, only if asked about Pi itself: ${harness.pi.getDocsPath()}`;
    const instructions = harness.run?.instructions;
    if (!instructions) return undefined;
    // An extension of the user's has replaced the whole prompt, sections and all.
    if (options.forceSystemPrompt !== undefined)
      return { systemPrompt: `${options.forceSystemPrompt}\n\n${instructions}` };
    options.sections.role = instructions;
    return undefined;
  });
}
