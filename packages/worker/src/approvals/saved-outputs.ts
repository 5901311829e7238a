import type { ToolAction } from "@aos/protocol";
import { linkTarget } from "@aos/workspace";

/** How each agent tells the model where it has saved an output that was too long to show. */
const SAVED = /(?:Full output|saved to): (\/.{0,1000}?\/(?:pi-[a-z]+-[0-9a-f]{16}\.log|tool-output\/tool_\w+))/g;

/** These files lie outside the project, but hold only the rest of an output that the model was allowed to see. */
export class SavedOutputs {
  readonly #paths = new Set<string>();

  noteIn(output: string): void {
    for (const [, path = ""] of output.matchAll(SAVED)) this.#paths.add(path);
  }

  isOnlyReadBy(action: ToolAction): boolean {
    if (action.kind !== "read" && action.kind !== "search") return false;
    return this.#paths.has(action.path) && linkTarget(action.path) === undefined;
  }
}
