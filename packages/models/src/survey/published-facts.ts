import { piCatalog } from "@aos/protocol/agents";
import * as z from "zod";
import { maybe, present, someOf, tokenCount } from "../lenient.ts";
import type { ModelFacts } from "../providers/definition.ts";
import type { Preset } from "../providers/presets.ts";

const Published = someOf(
  z.object({
    id: z.string(),
    type: z.literal("chat"),
    reasoning: z.boolean(),
    input: maybe(z.array(z.string())),
    contextWindow: tokenCount,
    maxTokens: tokenCount,
  }),
);

/** Most vendors list bare ids. Their models' limits are in the catalog that is installed with Pi, grouped by API. */
export function publishedFacts({ name, aliases }: Preset): Map<string, ModelFacts> {
  const byApi = [name, ...aliases].map(piCatalog).find(Boolean) ?? {};
  const models = Published.parse(Object.values(byApi).flatMap(Object.values));
  return new Map(
    models.map(({ id, input, reasoning, contextWindow, maxTokens }) => [
      id,
      present({ vision: input?.includes("image"), reasoning, contextWindow, maxTokens }),
    ]),
  );
}
