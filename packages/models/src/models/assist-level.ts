import type { AssistLevel } from "../types.ts";
import type { ModelEntry } from "./entry.ts";

/** The 4B models, which have a little under or over four billion weights, are the smallest that use an agent's tools well. */
const MIN_CAPABLE_PARAMETERS = 3.5e9;
/** "qwen2.5-1.5b" and "granite-350m", but not the active share in "30b-a3b", nor the window in "7b-1m". */
const SIZE_IN_NAME = /(?<![a-z\d.])(?:(\d+(?:\.\d+)?)b|(\d{3})m)(?![a-z\d])/i;

export function assistLevelOf({ model, parameters, endpoint }: ModelEntry): AssistLevel {
  const { assist = "auto" } = model.settings;
  if (assist === "off") return "off";
  // All but the prompt's files is done in the gateway.
  if (!endpoint) return "on_failure";
  const size = parameters ?? sizeInName(model.id);
  return assist === "always" || (size !== undefined && size < MIN_CAPABLE_PARAMETERS) ? "full" : "on_failure";
}

/** vLLM and the clouds do not report a size, but open models carry it in their names. */
function sizeInName(id: string): number | undefined {
  const [, billions, millions] = SIZE_IN_NAME.exec(id) ?? [];
  if (billions) return Number(billions) * 1e9;
  return millions ? Number(millions) * 1e6 : undefined;
}
