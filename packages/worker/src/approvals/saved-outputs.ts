import { AGENT_FILES } from "@aos/drivers/agents";
import type { ToolAction } from "@aos/protocol";
import { linkTarget } from "@aos/workspace";

/** These files lie outside the project, but hold only the rest of an output that the model was allowed to see. */
export class SavedOutputs {
  readonly #paths = new Set<string>();

  noteIn(output: string): void {
    for (const { savedOutput } of AGENT_FILES) {
      for (const [, path = ""] of output.matchAll(savedOutput)) this.#paths.add(path);
    }
  }

  isOnlyReadBy(action: ToolAction): boolean {
    if (action.kind !== "read" && action.kind !== "search") return false;
    return this.#paths.has(action.path) && linkTarget(action.path) === undefined;
  }
}
