import { type Environment, type Output, type Price, splitModelName } from "@aos/protocol";
import * as z from "zod";
import { maybe, present, someOf } from "../lenient.ts";
import { lookUp } from "../models/lookup.ts";
import type { Parts } from "../parts.ts";
import type { Preset } from "../providers/presets.ts";
import { publishedFacts } from "../probe/published-facts.ts";
import { Probe } from "../probe/probe.ts";
import { priceBasisOf } from "./price-basis.ts";

type Priced = Output<"usage.pricing">["prices"][number];

const LIST = "prices";
const FRESH_MS = 24 * 3_600_000;
const RETRY_MS = 10 * 60_000;
const LIMIT_MS = 3000;
const DATE_OR_LATEST = /[-@](latest|\d{4}-?\d\d-?\d\d|\d\d-\d\d|\d{4})$/;

/** OpenRouter gives dollars a token, as text, and a negative figure where the price varies. */
const perMillion = z
  .string()
  .min(1)
  .transform((text) => Number((Number(text) * 1e6).toPrecision(12)))
  .pipe(z.number().min(0));
const PriceList = z.object({
  data: someOf(
    z.object({
      id: z.string(),
      pricing: z.object({
        prompt: perMillion,
        completion: perMillion,
        input_cache_read: maybe(perMillion),
        input_cache_write: maybe(perMillion),
      }),
    }),
  ),
});

interface CachedList {
  staleAt: number;
  prices: Record<string, Price>;
}

export async function listPrices(
  parts: Parts,
  typed: string | undefined,
  env: Environment,
): Promise<Output<"usage.pricing">> {
  const used = parts.ledger.cloudModels();
  const added = [...parts.inventory.entries(env).values()].filter(
    ({ model }) => model.settings.price ?? (model.added && !model.local),
  );
  const named = typed === undefined || used.includes(typed) ? typed : (await lookUp(parts, typed, env)).model.name;
  const models = named ? [named] : [...new Set([...added.map(({ model }) => model.name), ...used])];
  return { prices: await pricesOf(parts, models, env) };
}

/** The user's own price if there is one, else the vendor's. A local model has no price but the user's. */
export async function pricesOf(parts: Parts, models: string[], env: Environment): Promise<Priced[]> {
  let listed: Promise<Map<string, Price>> | undefined;
  const prices = models.map(async (model): Promise<Priced> => {
    const { price: own, vendor } = priceBasisOf(parts, model, env);
    if (own) return { model, price: own, source: "user" };
    if (parts.isLocal(model, env)) return { model, price: null, source: null };

    const { id } = splitModelName(model);
    const preset = vendor === undefined ? undefined : parts.registry.presets.named(vendor);
    // OpenRouter's rate is that of its cheapest host, which says nothing of what a vendor asks at its own API.
    const resold = !preset || preset.name === "openrouter";
    const fromList = resold ? inList(await (listed ??= openRouterPrices(parts, env)), id) : undefined;
    const price = fromList ?? published(preset, id) ?? (await inLibrary(preset, id)) ?? null;
    return { model, price, source: price && (fromList ? "openrouter" : "library") };
  });
  return Promise.all(prices);
}

/** The id, and then its family: "gpt-4o-2024-08-06" is priced as "gpt-4o" if it has no price of its own. */
function spellings(id: string): string[] {
  return [id, id.replace(DATE_OR_LATEST, "")];
}

/** Anthropic's "claude-sonnet-4-5" is OpenRouter's "claude-sonnet-4.5". */
function comparable(id: string): string {
  return id.toLowerCase().replaceAll(".", "-");
}

function inList(prices: Map<string, Price>, id: string): Price | undefined {
  return spellings(id)
    .map((spelling) => prices.get(comparable(spelling)))
    .find(Boolean);
}

function published(preset: Preset | undefined, id: string): Price | undefined {
  return spellings(id)
    .map((spelling) => preset && publishedFacts(preset).get(spelling)?.price)
    .find(Boolean);
}

async function inLibrary(preset: Preset | undefined, id: string): Promise<Price | undefined> {
  const { calcPrice, findProvider } = await import("@pydantic/genai-prices");
  const provider =
    preset && [preset.name, ...preset.aliases].map((providerId) => findProvider({ providerId })).find(Boolean);
  if (preset && !provider) return undefined;
  const rates = spellings(id)
    .map((spelling) => calcPrice({}, spelling, { providerId: provider?.id })?.model_price)
    .find(Boolean);
  const [input, output, cachedInput, cacheWrite] = [
    "input_mtok",
    "output_mtok",
    "cache_read_mtok",
    "cache_write_mtok",
  ].map((name) => {
    const rate = rates?.[name];
    return typeof rate === "object" ? rate.base : rate;
  });
  return input === undefined || output === undefined
    ? undefined
    : { input, output, ...present({ cachedInput, cacheWrite }) };
}

/** Nothing is fetched until a cloud model has been used. A stale list serves while the next is fetched. */
async function openRouterPrices(parts: Parts, env: Environment): Promise<Map<string, Price>> {
  const { store, registry, ledger } = parts;
  const cached = store.readCached<CachedList>(LIST);
  let prices = cached?.prices ?? {};
  if (Date.now() > (cached?.staleAt ?? 0) && ledger.cloudModels().length > 0) {
    store.writeCached(LIST, { staleAt: Date.now() + RETRY_MS, prices });
    const baseUrl = registry.presets.named("openrouter")?.baseUrl ?? "";
    const probe = new Probe({ protocol: "openai", baseUrl, proxyEnv: env }, AbortSignal.timeout(LIMIT_MS));
    const fetching = probe.tryGet(`${baseUrl}/models`).then((answer) => {
      const list = PriceList.safeParse(answer).data?.data;
      if (!list?.length) return;
      prices = Object.fromEntries(
        list.map(({ id, pricing }) => [
          comparable(id),
          {
            input: pricing.prompt,
            output: pricing.completion,
            ...present({ cachedInput: pricing.input_cache_read, cacheWrite: pricing.input_cache_write }),
          },
        ]),
      );
      store.writeCached(LIST, { staleAt: Date.now() + FRESH_MS, prices });
    });
    if (!cached) await fetching;
  }
  return new Map(Object.entries(prices));
}
