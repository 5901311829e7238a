import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { availableModels, connectProvider, detectServers, listModels, updateModel } from "../manage/index.ts";
import { KEY, listOf, ollamaAnswers, PI_MODELS, piConfig, serve, testBed } from "../../test/test-bed.ts";

const llamaCpp = (n_ctx, more = {}) => ({
  "/v1/models": { data: [{ id: "model.gguf", owned_by: "llamacpp", meta: { n_ctx_train: 262_144 } }] },
  "/props": { default_generation_settings: { n_ctx }, total_slots: 4, ...more },
});
const able = (length, more = {}) => ({
  capabilities: ["completion", "tools"],
  model_info: { "qwen3.context_length": length },
  ...more,
});

async function configured(answers, contextWindow = 131_072) {
  const server = await serve(answers);
  const bed = await testBed({
    [PI_MODELS]: piConfig(server.baseUrl, { models: [{ id: "qwen", contextWindow, maxTokens: 16_384 }] }),
  });
  const route = async () => (
    await bed.resolve({ requested: "local/qwen" }),
    bed.catalog.route("local", "qwen", bed.env)
  );
  return { ...bed, server, route };
}

function passTime(ms) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

describe("the served window", () => {
  test.each([
    ["llama.cpp", llamaCpp(8192)],
    ["vllm", { "/v1/models": { data: [{ id: "qwen", max_model_len: 8192 }] } }],
    ["sglang", { "/v1/models": { data: [{ id: "qwen", owned_by: "sglang", max_model_len: 8192 }] } }],
    [
      "lmstudio",
      {
        "/api/v1/models": {
          models: [
            { key: "qwen", max_context_length: 99_999, loaded_instances: [{ config: { context_length: 8192 } }] },
          ],
        },
      },
    ],
    [
      "lmstudio",
      {
        "/api/v1/models": { error: "Unexpected endpoint or method." },
        "/api/v0/models": {
          data: [{ id: "qwen", type: "llm", state: "loaded", max_context_length: 99_999, loaded_context_length: 8192 }],
        },
      },
    ],
    [
      "llama.cpp",
      {
        "/v1/models": { data: [{ id: "qwen", owned_by: "llamacpp", status: { value: "loaded" } }] },
        "/props": { role: "router", default_generation_settings: { n_ctx: 0 } },
        "/props?model=qwen&autoload=false": { default_generation_settings: { n_ctx: 8192 } },
      },
    ],
  ])("of %s beats the config's, and no generation is spent (%#)", async (server, answers) => {
    const bed = await configured(answers);
    expect(await bed.route()).toMatchObject({ server, contextWindow: 8192 });
    expect(bed.catalog.agentModels().find(({ id }) => id === "qwen")).toMatchObject({
      contextWindow: 8192,
    });
    expect(bed.server.seen.filter(({ body }) => body)).toEqual([]);
  });

  test("does not widen a config's smaller one", async () => {
    expect(await (await configured(llamaCpp(65_536), 20_000)).route()).toMatchObject({
      contextWindow: 20_000,
      slots: 4,
    });
  });

  test("is learned from a server that comes up later, and again after its restart", async () => {
    const { server, route } = await configured(llamaCpp(8192));
    server.down = true;
    expect((await route()).contextWindow).toBe(131_072);
    server.down = false;
    expect((await route()).contextWindow).toBe(8192);
    server.answers = llamaCpp(16_384);
    passTime(2000);
    expect((await route()).contextWindow).toBe(16_384);
  });

  test("is not asked for again at each step", async () => {
    const { server, route, catalog, env } = await configured(llamaCpp(8192));
    await route();
    passTime(5000);
    server.seen.length = 0;
    await catalog.route("local", "qwen", env);
    expect(server.seen).toEqual([]);
  });

  test("that an error showed holds until the server has been down", async () => {
    const { server, route, catalog } = await configured({ "/v1/models": listOf("qwen") });
    await route();
    catalog.learnWindow("local/qwen", 4096);
    passTime(2000);
    expect((await route()).contextWindow).toBe(4096);
    server.down = true;
    passTime(2000);
    expect((await route()).contextWindow).toBe(131_072);
  });
});

test("a llama.cpp template without tools is found, and the setting makes the model usable", async () => {
  const { route, resolve, parts, env } = await configured(
    llamaCpp(8192, { chat_template_caps: { supports_tools: false } }),
  );
  expect(await route()).toMatchObject({ tools: false });
  await expect(resolve()).rejects.toThrow("--tools-in-prompt");
  await expect(resolve({ requested: "local/qwen", role: "analyst" })).rejects.toThrow("cannot call tools");
  await updateModel(parts, { model: "local/qwen", toolsInPrompt: true }, env);
  expect((await resolve()).name).toBe("local/qwen");
  expect(await route()).toMatchObject({ tools: false, toolsInPrompt: true });
});

describe("Ollama", () => {
  const models = {
    "nomic:latest": { capabilities: ["embedding"] },
    "gemma:2b": { capabilities: ["completion"] },
    "qwen3:8b": able(262_144),
    "hf.co/a/short:latest": able(8192),
    "tuned:latest": able(262_144, { parameters: "stop  x\nnum_ctx   65536" }),
    "silent:latest": undefined,
  };

  test("needs no set-up, and the first model that can call tools is taken", async () => {
    const { resolve, parts, env } = await testBed({}, ollamaAnswers(models));
    expect(await resolve()).toMatchObject({ name: "ollama/qwen3:8b", local: true, model: { protocol: "ollama" } });
    const listed = (await listModels(parts, { env, role: "coder", roleModels: [] })).models;
    expect(listed.map(({ id, obstacle, capabilities }) => [id, obstacle?.label, capabilities.contextWindow])).toEqual([
      ["gemma:2b", "can't call tools", 32_768],
      ["qwen3:8b", undefined, 32_768],
      ["hf.co/a/short:latest", undefined, 8192],
      ["tuned:latest", undefined, 65_536],
      ["silent:latest", undefined, 32_768],
    ]);
    expect((await resolve({ requested: "ollama/hf.co/a/short" })).name).toBe("ollama/hf.co/a/short:latest");
  });

  test("keeps a window that was stepped down, until the user sets one", async () => {
    const { resolve, catalog, parts, env, world } = await testBed({}, ollamaAnswers(models));
    await resolve();
    catalog.learnWindow("ollama/qwen3:8b", 16_384);
    world.answers = ollamaAnswers({ ...models, "pulled:latest": able(4096) });
    passTime(2000);
    expect((await resolve()).model.contextWindow).toBe(16_384);
    await updateModel(parts, { model: "ollama/qwen3:8b", contextWindow: 100_000 }, env);
    expect(await catalog.route("ollama", "qwen3:8b", env)).toMatchObject({
      baseUrl: world.origin,
      contextWindow: 100_000,
    });
  });

  test("is spoken to natively under any name, with the configured window", async () => {
    const { route, server } = await configured(ollamaAnswers({ "qwen:latest": able(262_144) }), 50_000);
    expect(await route()).toMatchObject({ protocol: "ollama", baseUrl: server.origin, contextWindow: 50_000 });
  });

  test("is heard out when it is slow to describe its models", async () => {
    const answers = ollamaAnswers({ qwen: able(8192) });
    const { route } = await configured({
      ...answers,
      "/api/show": (seen) => sleep(900).then(() => answers["/api/show"](seen)),
    });
    expect(await route()).toMatchObject({ protocol: "ollama", contextWindow: 8192 });
  });

  test("is asked about each model once, also across restarts", async () => {
    const bed = await testBed({}, ollamaAnswers({ a: able(4096) }));
    await bed.resolve();
    await bed.restart();
    await bed.resolve();
    expect(bed.world.seen.filter(({ url }) => url === "/api/show")).toHaveLength(1);
  });

  test("does not make a model in its cloud a local one", async () => {
    const tags = { models: [{ name: "big:cloud", remote_host: "https://ollama.com:443" }] };
    const { resolve } = await testBed({}, { ...ollamaAnswers({ "big:cloud": able(131_072) }), "/api/tags": tags });
    expect((await resolve({ requested: "ollama/big:cloud" })).local).toBe(false);
    await expect(resolve()).rejects.toThrow("Choose a model");
  });

  test("is not mistaken for another server at its address", async () => {
    const { resolve } = await testBed({}, { "/v1/models": listOf("a"), "/api/tags": { models: [{ name: "a" }] } });
    await expect(resolve()).rejects.toThrow(/^No models are enabled\..*aos providers add/);
  });
});

describe("a vendor's list", () => {
  test.each([
    [
      "anthropic",
      {
        "/anthropic/v1/models": { ...listOf("a"), has_more: true, last_id: "a" },
        "/anthropic/v1/models?limit=1000&after_id=a": listOf("b"),
      },
    ],
    [
      "google",
      {
        "/google/v1/models": {
          models: [{ name: "models/a" }, { name: "models/e", supportedGenerationMethods: ["embedContent"] }],
          nextPageToken: "x",
        },
        "/google/v1/models?pageSize=1000&pageToken=x": { models: [{ name: "models/b" }] },
      },
    ],
    [
      "together",
      {
        "/together/v1/models": [{ id: "a" }, null, { id: "b", context_length: "unknown" }, { id: "c", type: "image" }],
      },
    ],
    ["openai", { "/openai/v1/models": { ...listOf("a", "b", "text-embedding-3-small"), has_more: true } }],
    ["zai", { "/openrouter/v1/models": listOf("z-ai/a", "z-ai/a:free", "openai/c", "z-ai/b") }],
  ])("is read whole for %s", async (name, answers) => {
    const { parts, env, world } = await testBed({}, answers);
    await connectProvider(parts, { name, key: KEY }, env);
    const { models, source } = await availableModels(parts, name, env);
    expect(models.map(({ id }) => id)).toEqual(["a", "b"]);
    expect(source).toBe(name === "zai" ? "openrouter" : "live");
    expect(JSON.stringify(world.seen.filter(({ url }) => !url.startsWith(`/${name}/`)))).not.toContain(KEY);
  });
});

test("a vendor that lists bare ids gets each model's published limits", async () => {
  const { parts, env, resolve } = await testBed({}, { "/openai/v1/models": listOf("gpt-4.1") });
  await connectProvider(parts, { name: "openai", key: KEY }, env);
  expect((await resolve({ requested: "openai/gpt-4.1" })).model).toMatchObject({
    contextWindow: 1_047_576,
    maxTokens: 32_768,
    vision: true,
  });
});

test("servers on the usual ports are found and named, and other programs are not", async () => {
  const servers = [await serve(llamaCpp(4096)), await serve({ "/v1/models": listOf("x") }), await serve()];
  const { parts, env } = await testBed();
  const found = await detectServers(parts, {
    ...env,
    AOS_LOCAL_PORTS: servers.map(({ origin }) => new URL(origin).port).join(),
  });
  expect(found.servers).toMatchObject([
    { name: "llamacpp", title: "llama.cpp", baseUrl: servers[0].baseUrl, models: ["model.gguf"], added: false },
    { name: "local", title: "OpenAI-compatible server", baseUrl: servers[1].baseUrl, models: ["x"], added: false },
  ]);
});

test("Ollama's list and details are enough at Ollama's address, unless they are llama.cpp's copy", async () => {
  const { "/api/version": _, ...answers } = ollamaAnswers({ "qwen3:8b": able(40_960) });
  expect((await (await testBed({}, answers)).resolve()).name).toBe("ollama/qwen3:8b");
  const copy = { ...answers, "/api/tags": { models: [{ name: "qwen3:8b" }], ...listOf("qwen3:8b") } };
  await expect((await testBed({}, copy)).resolve()).rejects.toThrow("No models are enabled");
});

test("a key that one caller has does not make the provider connected for another", async () => {
  const { baseUrl } = await serve({ "/v1/models": listOf("qwen") });
  const { parts, env } = await testBed({ [PI_MODELS]: piConfig(baseUrl, { apiKey: "$LOCAL_KEY" }) });
  const obstacleFor = async (more) =>
    (await listModels(parts, { env: { ...env, ...more }, role: "coder", roleModels: [] })).models[0].obstacle?.kind;
  await vi.waitFor(async () => expect(await obstacleFor({ LOCAL_KEY: KEY })).toBeUndefined());
  expect(await obstacleFor({})).toBe("no_key");
});

test("a model that LM Studio has not loaded has no known window, until the first request has loaded it", async () => {
  const qwen = { key: "qwen", max_context_length: 262_144, loaded_instances: [] };
  const server = await serve({ "/api/v1/models": { models: [qwen] } });
  const { resolve, catalog, env } = await testBed({ [PI_MODELS]: piConfig(server.baseUrl) });
  expect(await resolve()).toMatchObject({
    model: { contextWindow: 16_384 },
    notices: [expect.stringContaining("not loaded")],
  });
  expect((await catalog.route("local", "qwen", env)).contextWindow).toBeUndefined();
  qwen.loaded_instances.push({ config: { context_length: 8192 } });
  passTime(2000);
  expect((await catalog.route("local", "qwen", env)).contextWindow).toBe(8192);
});

test.each(["vllm", "sglang"])(
  "on %s, the usual output limit leaves most of the window to the prompt",
  async (owner) => {
    const server = await serve({ "/v1/models": { data: [{ id: "qwen", owned_by: owner, max_model_len: 32_768 }] } });
    const { resolve } = await testBed({ [PI_MODELS]: piConfig(server.baseUrl) });
    expect((await resolve()).model).toMatchObject({ contextWindow: 32_768, maxTokens: 8192 });
  },
);
