import { piCatalog } from "@aos/protocol/agents";
import { expect, test } from "vitest";
import { KEY, listOf, PI_MODELS, testBed } from "../../test/test-bed.ts";
import { connectProvider, updateModel } from "../manage/index.ts";

const firstOn = (vendor, api) => Object.values(piCatalog(vendor)[api])[0].id as string;

async function connected(vendor, id) {
  const bed = await testBed({}, { [`/${vendor}/v1/models`]: listOf(id), [`/${vendor}/v1/key`]: {} });
  await connectProvider(bed.parts, { name: vendor, key: KEY }, bed.env);
  return { ...bed, protocol: async (client?) => (await bed.catalog.route(vendor, id, bed.env, client)).protocol };
}

test.each([
  ["openai", "openai-responses", "openai-responses"],
  ["xai", "openai-responses", "openai-responses"],
  ["openrouter", "anthropic-messages", "anthropic"],
  ["openrouter", "openai-completions", "openai"],
  ["fireworks", "anthropic-messages", "anthropic"],
])("a model of %s stays on %s, and a client of chat completions needs no translation", async (vendor, api, wire) => {
  const { protocol } = await connected(vendor, firstOn(vendor, api));
  expect([await protocol(), await protocol("google"), await protocol("openai")]).toEqual([wire, wire, "openai"]);
});

test("the user's own choice of API holds", async () => {
  const id = firstOn("xai", "openai-responses");
  const { catalog, env, write, world } = await testBed();
  const xai = { baseUrl: `${world.origin}/xai/v1`, api: "openai-completions", apiKey: KEY, models: [{ id }] };
  write(PI_MODELS, { providers: { xai } });
  expect((await catalog.route("xai", id, env)).protocol).toBe("openai");
});

test("tools in the prompt take a model back to chat completions", async () => {
  const id = firstOn("xai", "openai-responses");
  const { parts, env, protocol } = await connected("xai", id);
  await updateModel(parts, { model: `xai/${id}`, toolsInPrompt: true }, env);
  expect(await protocol()).toBe("openai");
});
