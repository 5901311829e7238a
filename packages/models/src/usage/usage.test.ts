import { DatabaseSync } from "node:sqlite";
import { piCatalog } from "@aos/protocol/agents";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addModel, connectProvider, listPrices, removeProvider, reportUsage } from "../manage/index.ts";
import { PI_MODELS, piConfig, serve, testBed } from "../../test/test-bed.ts";
import { CATALOG_MIGRATION, CATALOG_SCHEMA } from "../schema.ts";
import { CatalogStore } from "../store.ts";
import { Ledger } from "./ledger.ts";

const priceList = (prices) => ({
  "/openrouter/v1/models": {
    data: Object.entries(prices).map(([id, [prompt, completion, input_cache_read]]) => ({
      id,
      pricing: { prompt, completion, input_cache_read },
    })),
  },
});

async function ledgerBed(answers) {
  const bed = await testBed({ [PI_MODELS]: piConfig((await serve()).baseUrl) }, answers);
  return {
    ...bed,
    record: (model, usage) => bed.catalog.recordUsage({ sessionId: "s", turn: 1, role: "coder", model, usage }),
    report: (query) => reportUsage(bed.parts, { by: "model", limit: 100, ...query }, bed.env),
  };
}

test("every grouping and filter agrees with the requests themselves", async () => {
  const { parts, db, report } = await ledgerBed();
  const request = fc.record({
    sessionId: fc.constantFrom("s1", "s2"),
    turn: fc.integer({ min: 1, max: 3 }),
    role: fc.constantFrom("coder", "member"),
    model: fc.constantFrom("local/a", "local/b"),
    day: fc.constantFrom("2027-01-01", "2027-01-02"),
    usage: fc.option(fc.record({ inputTokens: fc.nat(9999), outputTokens: fc.nat(999) })),
  });
  const filter = fc.constantFrom(
    {},
    { sessionId: "s1" },
    { role: "member" },
    { model: "local/a" },
    { day: "2027-01-02" },
  );
  const keys = {
    model: (r) => r.model,
    day: (r) => r.day,
    role: (r) => r.role,
    session: (r) => r.sessionId,
    turn: (r) => `${r.sessionId}#${r.turn}`,
  };
  const totalOf = (requests) => ({
    requests: requests.length,
    inputTokens: requests.reduce((sum, { usage }) => (usage ? sum + usage.inputTokens : sum), null),
  });
  const agrees = fc.asyncProperty(
    fc.array(request),
    fc.constantFrom(...Object.keys(keys)),
    filter,
    async (requests, by, only) => {
      db.exec("DELETE FROM usage_by_day; DELETE FROM usage_by_session; DELETE FROM usage_by_turn");
      for (const each of requests) parts.ledger.recordUsage(each, true, Date.parse(`${each.day}T23:30`));
      const counted = requests.filter((each) => Object.entries(only).every(([field, value]) => each[field] === value));
      const { total, groups } = await report({ by, ...only, since: only.day, until: only.day });
      expect(total).toMatchObject(totalOf(counted));
      expect(
        Object.fromEntries(
          groups.map(({ key, requests: count, inputTokens }) => [key, { requests: count, inputTokens }]),
        ),
      ).toEqual(Object.fromEntries([...Map.groupBy(counted, keys[by])].map(([key, own]) => [key, totalOf(own)])));
    },
  );
  await fc.assert(agrees, { seed: 5 });
});

test("a limit keeps the latest turns in order, and the total counts all", async () => {
  const { parts, report } = await ledgerBed();
  for (const turn of [1, 2, 3])
    parts.ledger.recordUsage({ sessionId: "s", turn, role: "coder", model: "local/qwen", usage: null }, true, turn);
  const { total, groups } = await report({ by: "turn", limit: 2 });
  expect([total.requests, ...groups.map(({ key }) => key)]).toEqual([3, "s#2", "s#3"]);
});

describe("cost", () => {
  test("is absent for a local model, and no price list is fetched", async () => {
    const { record, report, world, parts, env } = await ledgerBed(priceList({ "openai/gpt-4o": ["1", "1"] }));
    record("local/qwen", { inputTokens: 5, outputTokens: 1 });
    expect((await report()).total).toMatchObject({ inputTokens: 5, cost: null, unpricedRequests: 0 });
    await addModel(parts, { model: "openai/gpt-4o" }, env);
    expect((await listPrices(parts, undefined, env)).prices).toMatchObject([{ source: "library" }]);
    expect(world.seen.filter(({ url }) => url.includes("openrouter"))).toEqual([]);
  });

  test("is missing, not zero, where the price or the usage is unknown", async () => {
    const { record, report } = await ledgerBed(priceList({ "openrouter/auto": ["-1", "-1"] }));
    record("openrouter/openrouter/auto", { inputTokens: 5, outputTokens: 1 });
    record("openai/gpt-4o", null);
    expect((await report()).groups).toMatchObject([
      { inputTokens: 5, cost: null, unpricedRequests: 1 },
      { inputTokens: null, outputTokens: null, cost: null, unreportedRequests: 1 },
    ]);
  });

  test("is the user's figure, else that of whoever sends the bill, by family", async () => {
    const cheap = ["0.00000001", "0.00000001"];
    const { record, report, parts, env, world } = await ledgerBed(
      priceList({
        "maker/next-9.5": ["0.000003", "0.000015", "0.0000003"],
        "deepseek/deepseek-v4-pro": cheap,
        "deepseek/unheard-of": cheap,
      }),
    );
    await addModel(parts, { model: "openai/gpt-4.1", price: { input: 1, output: 2 } }, env);
    const sources = {
      "openai/gpt-4.1": "user",
      "openrouter/maker/next-9-5-20310101": "openrouter",
      "openai/gpt-4o-mini-2031-01-01": "library",
      "deepseek/deepseek-v4-pro": "library",
      "deepseek/unheard-of": null,
    };
    for (const model of Object.keys(sources))
      record(model, { inputTokens: 2e6, cachedInputTokens: 1e6, outputTokens: 1e6 });
    const { prices } = await listPrices(parts, undefined, env);
    expect(Object.fromEntries(prices.map(({ model, source }) => [model, source]))).toEqual(sources);
    const costOf = async (model) => (await report({ model })).total.cost;
    expect(await costOf("openai/gpt-4.1")).toBe(4);
    expect(await costOf("openrouter/maker/next-9-5-20310101")).toBeCloseTo(18.3);
    const { input, cacheRead, output } = piCatalog("deepseek")["openai-completions"]["chat:deepseek-v4-pro"].cost;
    expect(await costOf("deepseek/deepseek-v4-pro")).toBeCloseTo(input + cacheRead + output);
    expect(world.seen.filter(({ url }) => url.includes("openrouter"))).toHaveLength(1);
  });

  test("counts what is written to the cache at its own rate", async () => {
    const { record, report } = await ledgerBed();
    record("anthropic/claude-haiku-4-5", {
      inputTokens: 6e6,
      cachedInputTokens: 2e6,
      cacheWriteTokens: 3e6,
      outputTokens: 0,
    });
    const { total } = await report();
    expect(total).toMatchObject({ cachedInputTokens: 2e6, cacheWriteTokens: 3e6 });
    expect(total.cost).toBeCloseTo(1 + 2 * 0.1 + 3 * 1.25);
  });

  test("ranks the groups before the limit cuts them, where that is asked for", async () => {
    const { record, report } = await ledgerBed();
    record("local/qwen", { inputTokens: 9e6, outputTokens: 0 });
    record("openai/gpt-4o", { inputTokens: 1000, outputTokens: 0 });
    expect((await report({ limit: 1 })).groups).toMatchObject([{ key: "local/qwen" }]);
    expect((await report({ limit: 1, sort: "cost" })).groups).toMatchObject([{ key: "openai/gpt-4o" }]);
  });

  test.each(["box", "groq"])("stays when its provider %s is removed", async (name) => {
    const { record, report, parts, env } = await ledgerBed();
    await connectProvider(parts, { name, baseUrl: (await serve()).baseUrl }, env);
    await addModel(parts, { model: `${name}/a`, price: { input: 1, output: 2 } }, env);
    record(`${name}/a`, { inputTokens: 1e6, outputTokens: 1e6 });
    removeProvider(parts, name, env);
    expect((await report()).groups).toMatchObject([{ key: `${name}/a`, cost: 3 }]);
  });

  test.each([
    ["box", { baseUrl: "https://models.invalid/v1" }, { cost: { input: 1, output: 2 } }],
    ["groq", {}, { cost: { input: 1, output: 2 } }],
    ["work", { baseUrl: "/deepseek/v1" }, {}],
  ])("stays when its provider %s is deleted from an agent's config", async (name, { baseUrl }, facts) => {
    const { record, report, write, world } = await ledgerBed();
    const address = baseUrl && new URL(baseUrl, world.origin).href;
    write(PI_MODELS, { providers: { [name]: { baseUrl: address, models: [{ id: "deepseek-v4-pro", ...facts }] } } });
    record(`${name}/deepseek-v4-pro`, { inputTokens: 1e6, outputTokens: 1e6 });
    const { cost } = (await report()).total;
    expect(cost).toBeGreaterThan(0);
    write(PI_MODELS, { providers: {} });
    expect((await report()).total.cost).toBe(cost);
  });
});

test("what the first release stored is whole after the migration, and is added to", () => {
  const db = new DatabaseSync(":memory:");
  const today = new Date().toLocaleDateString("sv");
  db.exec(`${CATALOG_SCHEMA}
    INSERT INTO usage VALUES (1, '${today}', 's', 1, 'coder', 'a/b', 0, 100, 10, 50);
    INSERT INTO model_counts VALUES ('a/b', 'turn', '', 3), ('a/b', 'repair', 'nudge', 2);
    ${CATALOG_MIGRATION}`);
  const ledger = new Ledger(new CatalogStore(db));
  const usage = { inputTokens: 100, outputTokens: 10, cacheWriteTokens: 7 };
  ledger.recordUsage({ sessionId: "s", turn: 1, role: "coder", model: "a/b", usage }, false);
  for (const table of ["usage_by_day", "usage_by_session", "usage_by_turn"]) {
    expect(db.prepare(`SELECT * FROM ${table}`).all()).toMatchObject([
      { requests: 2, input_tokens: 200, output_tokens: 20, cached_tokens: 50, cache_write_tokens: 7 },
    ]);
  }
  expect(ledger.health()).toMatchObject([{ model: "a/b", turns: 3, requests: 2, repairs: { nudge: 2 } }]);
});
