import type { Price, WireProtocol } from "@aos/protocol";
import { PI_PROTOCOLS, piCatalog } from "@aos/protocol/agents";
import * as z from "zod";
import { priceOf } from "../discovery/config-file.ts";
import { maybe, present, someOf, tokenCount } from "../lenient.ts";
import type { ModelFacts } from "../providers/definition.ts";
import type { Preset } from "../providers/presets.ts";

export interface PublishedModel extends ModelFacts {
  /** The API that serves it best, where the vendor has several. */
  protocol?: WireProtocol;
  price?: Price;
  /** What sets its API apart, in Pi's words. */
  compat?: unknown;
}

const Published = someOf(
  z.object({
    id: z.string(),
    type: z.literal("chat"),
    api: z.string(),
    compat: z.unknown().optional(),
    reasoning: z.boolean(),
    input: maybe(z.array(z.string())),
    contextWindow: tokenCount,
    maxTokens: tokenCount,
    cost: maybe(z.object({ input: z.number(), output: z.number(), cacheRead: z.number(), cacheWrite: z.number() })),
  }),
);

const byVendor = new Map<string, Map<string, PublishedModel>>();

/** Most vendors list bare ids. The rest is in the catalog that is installed with Pi. */
export function publishedFacts({ name }: Preset): Map<string, PublishedModel> {
  const facts = byVendor.get(name) ?? read(name);
  byVendor.set(name, facts);
  return facts;
}

function read(vendor: string): Map<string, PublishedModel> {
  const models = Published.parse(Object.values(piCatalog(vendor) ?? {}).flatMap(Object.values));
  return new Map(
    models.map(({ id, api, compat, input, cost, reasoning, contextWindow, maxTokens }) => {
      // That catalog has a zero where the vendor has no separate rate for its cache.
      const price = priceOf(cost?.input, cost?.output, cost?.cacheRead || undefined, cost?.cacheWrite);
      const vision = input?.includes("image");
      return [
        id,
        present({ protocol: PI_PROTOCOLS.get(api), compat, price, vision, reasoning, contextWindow, maxTokens }),
      ];
    }),
  );
}
