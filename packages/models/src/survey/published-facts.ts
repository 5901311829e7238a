import { existsSync, readFileSync, realpathSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";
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
  const pi = realpathSync(findPackageJSON("@earendil-works/pi-coding-agent", import.meta.url) ?? "");
  const folder = join(dirname(findPackageJSON("@earendil-works/pi-ai", pi) ?? ""), "dist/providers/data");
  const file = [name, ...aliases].map((each) => join(folder, `${each}.json`)).find(existsSync);
  const byApi = file ? (JSON.parse(readFileSync(file, "utf8")) as Record<string, object>) : {};
  const models = Published.parse(Object.values(byApi).flatMap(Object.values));
  return new Map(
    models.map(({ id, input, reasoning, contextWindow, maxTokens }) => [
      id,
      present({ vision: input?.includes("image"), reasoning, contextWindow, maxTokens }),
    ]),
  );
}
