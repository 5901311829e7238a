import { describe, expect, test } from "vitest";
import {
  addModel,
  connectProvider,
  enableModel,
  enableProvider,
  listModels,
  removeModel,
  setDefault,
  updateModel,
} from "../manage/index.ts";
import { KEY, listOf, ollamaAnswers, PI_MODELS, piConfig, serve, testBed } from "../../test/test-bed.ts";

/** The local models a, b and c, and OpenAI with a key. */
async function stocked() {
  const server = await serve({ "/v1/models": listOf("a", "b", "c", "org/Big:Q4", "whisper-1") });
  const bed = await testBed({}, { "/openai/v1/models": listOf("gpt-4o", "gpt-5-codex", "c") });
  await connectProvider(bed.parts, { name: "openai", key: KEY }, bed.env);
  await connectProvider(bed.parts, { name: "local", baseUrl: server.baseUrl }, bed.env);
  return Object.assign(bed, { server });
}

test("the order is the model named, the pin, the role's, the default, the added, and then the discovered", async () => {
  const { resolve, parts, env, catalog } = await stocked();
  expect((await resolve()).name).toBe("local/a");
  await updateModel(parts, { model: "local/b", temperature: 1 }, env);
  await addModel(parts, { model: "openai/gpt-4o" }, env);
  await addModel(parts, { model: "local/b" }, env);
  expect((await resolve()).name).toBe("openai/gpt-4o");
  await setDefault(parts, "local/a", env);
  await setDefault(parts, "local/c", env);
  expect((await resolve()).name).toBe("local/c");
  const request = { sessionId: "s", roleModels: ["local/b", "local/a"] };
  expect((await resolve(request)).name).toBe("local/b");
  catalog.setPin("s", "local/a");
  expect((await resolve(request)).name).toBe("local/a");
  expect((await resolve({ ...request, requested: "local/c" })).name).toBe("local/c");
});

describe("a name", () => {
  test.each([
    ["LOCAL/ORG/big:q4", "local/org/Big:Q4"],
    ["org/Big:Q4", "local/org/Big:Q4"],
    [" gpt-4o ", "openai/gpt-4o"],
    ["OpenAI/an-alias", "openai/an-alias"],
  ])("%j finds %s", async (requested, name) =>
    expect((await (await stocked()).resolve({ requested })).name).toBe(name),
  );

  test.each([
    ["c", "c could be local/c or openai/c"],
    ["local/org/Bug:Q4", "Did you mean local/org/Big:Q4?"],
    ["locl/org/Big:Q4", "Did you mean local/org/Big:Q4?"],
    ["local/whisper-1", "not a chat model"],
    ["groq/llama", "Groq has no key"],
  ])("%s is refused", async (requested, message) =>
    expect((await stocked()).resolve({ requested })).rejects.toThrow(message),
  );
});

describe("with no default set, a new session keeps its model", () => {
  const enable = (parts, { model }, env) => enableModel(parts, model, true, env);
  const addWithProvider = (parts, _input, env) => connectProvider(parts, { name: "openai", models: ["gtp-4o"] }, env);
  const afterHint = (next) => async (parts, input, env) => {
    await updateModel(parts, { ...input, roleHint: "reviews" }, env);
    await next(parts, input, env);
  };

  test("when a mistyped cloud model is added before its vendor has a key", async () => {
    const { parts, env, world, resolve } = await stocked();
    await addModel(parts, { model: "groq/lama" }, env);
    world.answers["/groq/v1/models"] = listOf("llama");
    await connectProvider(parts, { name: "groq", key: KEY }, env);
    expect((await resolve()).name).toBe("local/a");
  });

  test.each([
    ["a cloud model gets a role hint", updateModel, { model: "openai/gpt-4o", roleHint: "reviews" }],
    ["a local model gets a role hint", updateModel, { model: "local/b", roleHint: "reviews" }],
    ["a cloud model is added with a role hint", addModel, { model: "openai/gpt-4o", roleHint: "reviews" }],
    ["a mistyped local model is added", addModel, { model: "local/bb" }],
    ["a mistyped cloud model is added", addModel, { model: "openai/gtp-4o" }],
    ["a mistyped cloud model is enabled", enable, { model: "openai/gtp-4o" }],
    ["a mistyped model is added with its provider", addWithProvider, { model: "openai/gtp-4o" }],
    ["a model with a hint is then enabled", afterHint(enable), { model: "openai/gpt-4o" }],
    ["a model with a hint is added again", afterHint(addModel), { model: "openai/gpt-4o" }],
  ])("when %s, which joins the team", async (_what, change, input) => {
    const bed = await stocked();
    await change(bed.parts, input, bed.env);
    await bed.restart();
    expect((await bed.resolve()).name).toBe("local/a");
    expect(bed.catalog.teamOf("local/a")).toMatchObject([{ name: input.model }]);
  });
});

describe("disabling", () => {
  async function pinnedWith(disable) {
    const bed = await stocked();
    await addModel(bed.parts, { model: "openai/gpt-4o" }, bed.env);
    bed.catalog.setPin("s", "local/b");
    await disable(bed);
    await bed.restart();
    return bed;
  }

  test("a model refuses it by name, and drops a pin on it with a notice and a question", async () => {
    const bed = await pinnedWith(({ parts, env }) => enableModel(parts, "local/b", false, env));
    await expect(bed.resolve({ requested: "local/b" })).rejects.toThrow("aos models enable local/b");
    await expect(bed.catalog.route("local", "b", bed.env)).rejects.toThrow("aos models enable local/b");
    const listed = await listModels(bed.parts, { env: bed.env, role: "coder", roleModels: [], pinned: "local/b" });
    expect([listed.chosen, bed.catalog.pinOf("s")]).toEqual(["openai/gpt-4o", "local/b"]);
    expect(await bed.resolve({ sessionId: "s" })).toMatchObject({
      name: "openai/gpt-4o",
      movesToCloud: true,
      notices: ["The pinned model local/b is disabled, so the pin was dropped."],
    });
    expect(bed.catalog.pinOf("s")).toBeNull();
    // The user declined, so the session still has not run, and the next message must ask again.
    expect((await bed.resolve({ sessionId: "s" })).movesToCloud).toBe(true);
    expect((await bed.resolve({ sessionId: "s", previous: "openai/gpt-4o" })).movesToCloud).toBe(false);
  });

  test("a provider refuses its models by name, and passes over a pin until it is on again", async () => {
    const bed = await pinnedWith(({ parts, env }) => enableProvider(parts, "local", false, env));
    await expect(bed.resolve({ requested: "local/b" })).rejects.toThrow("aos providers enable local");
    await expect(bed.catalog.route("local", "b", bed.env)).rejects.toThrow("aos providers enable local");
    expect(await bed.resolve({ sessionId: "s" })).toMatchObject({
      name: "openai/gpt-4o",
      movesToCloud: true,
      notices: [expect.stringContaining("The pin stays.")],
    });
    await enableProvider(bed.parts, "local", true, bed.env);
    expect((await bed.resolve({ sessionId: "s" })).name).toBe("local/b");
  });

  test("keeps the pin of a message that is refused", async () => {
    const { parts, env, catalog, resolve } = await testBed({ [PI_MODELS]: piConfig((await serve()).baseUrl) });
    catalog.setPin("s", "local/qwen");
    await enableModel(parts, "local/qwen", false, env);
    await expect(resolve({ sessionId: "s" })).rejects.toThrow("No models are enabled");
    expect(catalog.pinOf("s")).toBe("local/qwen");
  });

  test("every model leaves none", async () => {
    const { parts, env, resolve } = await testBed({ [PI_MODELS]: piConfig((await serve()).baseUrl) });
    await enableModel(parts, "local/qwen", false, env);
    await expect(resolve()).rejects.toThrow(/^No models are enabled.*aos models enable local\/qwen/);
  });
});

describe("the cloud", () => {
  test("is never picked from blindly", async () => {
    const { parts, env, resolve } = await stocked();
    await enableProvider(parts, "local", false, env);
    await expect(resolve()).rejects.toThrow("aos models default openai/MODEL");
  });

  test("is asked about only when a local conversation would move there unbidden", async () => {
    const { parts, env, resolve } = await stocked();
    await setDefault(parts, "openai/gpt-4o", env);
    const moves = async (request) => (await resolve(request)).movesToCloud;
    expect(await moves({ previous: "local/a" })).toBe(true);
    expect(await moves({ previous: "local/a", requested: "openai/gpt-4o" })).toBe(false);
    expect(await moves({ previous: "openai/c" })).toBe(false);
    expect(await moves({})).toBe(false);
  });

  test("does not stand in for a local server that is down, and the pin stays", async () => {
    const bed = await stocked();
    await addModel(bed.parts, { model: "local/b" }, bed.env);
    await addModel(bed.parts, { model: "openai/gpt-4o" }, bed.env);
    bed.catalog.setPin("s", "local/c");
    bed.server.down = true;
    await bed.restart();
    expect((await bed.resolve()).name).toBe("local/b");
    expect((await bed.resolve({ sessionId: "s" })).name).toBe("local/c");
  });

  test("is spoken to through the Responses API where a model needs it", async () => {
    const { catalog, env } = await stocked();
    expect((await catalog.route("openai", "gpt-5-codex", env)).protocol).toBe("openai-responses");
    expect((await catalog.route("openai", "gpt-3.5-turbo", env)).protocol).toBe("openai");
  });
});

test("a server that never answers holds up neither a turn on another nor the list", async () => {
  const silent = await serve({ "/v1/models": () => new Promise(() => {}) });
  const { parts, env, resolve } = await testBed({ [PI_MODELS]: piConfig(silent.baseUrl) }, ollamaAnswers({ a: {} }));
  await resolve({ requested: "ollama/a" });
  expect(silent.seen).toEqual([]);
  const { models, chosen } = await listModels(parts, { env, role: "coder", roleModels: [] });
  expect(models.map(({ name, obstacle }) => [name, obstacle?.label])).toEqual([
    ["local/qwen", "server not answering"],
    ["ollama/a", undefined],
  ]);
  expect(chosen).toBe("ollama/a");
  expect((await resolve()).notices).toEqual(["local/qwen was passed over: server not answering."]);
});

test("the team is the other added chat models that are enabled", async () => {
  const { parts, env, catalog } = await stocked();
  await addModel(parts, { model: "local/a" }, env);
  await addModel(parts, { model: "local/voice", kind: "tts" }, env);
  expect(catalog.teamOf("local/a")).toEqual([]);
  await updateModel(parts, { model: "local/b", roleHint: "reviews" }, env);
  await enableModel(parts, "openai/gpt-4o", true, env);
  expect(catalog.teamOf("local/a")).toEqual([
    { name: "local/b", roleHint: "reviews", local: true },
    { name: "openai/gpt-4o", roleHint: null, local: false },
  ]);
  await enableModel(parts, "local/b", false, env);
  expect(await removeModel(parts, "openai/gpt-4o", env)).toEqual({ model: "openai/gpt-4o", discovered: true });
  expect(catalog.teamOf("local/a")).toEqual([]);
});

test("an update changes only the fields sent, null clears one, and all of it outlasts a restart", async () => {
  const bed = await stocked();
  await addModel(bed.parts, { model: "local/typed", temperature: 0, maxTokens: 900, reasoningEffort: "low" }, bed.env);
  await updateModel(
    bed.parts,
    { model: "local/typed", maxTokens: null, reasoningEffort: undefined, vision: true },
    bed.env,
  );
  await bed.restart();
  const route = await bed.catalog.route("local", "typed", bed.env);
  expect([route.temperature, route.maxTokens, route.reasoningEffort]).toEqual([0, undefined, "low"]);
  expect((await bed.resolve({ requested: "local/typed" })).model).toMatchObject({ id: "typed", vision: true });
  await removeModel(bed.parts, "local/typed", bed.env);
  await expect(bed.resolve({ requested: "local/typed" })).rejects.toThrow("There is no model");
});

test("an output limit that is larger than the window is not stored", async () => {
  const { parts, env } = await stocked();
  await updateModel(parts, { model: "local/a", contextWindow: 8192 }, env);
  await expect(updateModel(parts, { model: "local/a", maxTokens: 9000 }, env)).rejects.toThrow("does not fit");
  expect(parts.store.choices().models.get("local/a").settings).toEqual({ contextWindow: 8192 });
});
