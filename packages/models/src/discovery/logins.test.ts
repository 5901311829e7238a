import { describe, expect, test } from "vitest";
import { KEY, listOf, OPENCODE_CONFIG, PI_MODELS, piConfig, serve, testBed } from "../../test/test-bed.ts";

describe("vendors and logins", () => {
  test.each([
    [PI_MODELS, { providers: { qwen: { api: "openai-completions", apiKey: KEY, models: [{ id: "m" }] } } }, "qwen/m"],
    [PI_MODELS, { providers: { local: { apiKey: KEY, models: [{ id: "m" }] } } }, "local/m"],
    [
      OPENCODE_CONFIG,
      { provider: { openai: { options: { baseURL: "", apiKey: KEY }, models: { m: {} } } } },
      "openai/m",
    ],
    [
      OPENCODE_CONFIG,
      { provider: { openai: { npm: "@ai-sdk/openai-compatible", options: { apiKey: KEY }, models: { m: {} } } } },
      "openai/m",
    ],
  ])("a custom provider without an address never falls back to a vendor (%#)", async (path, config, requested) => {
    const { resolve, world } = await testBed({ [path]: config });
    await expect(resolve({ requested })).rejects.toThrow("base URL");
    expect(JSON.stringify(world.seen)).not.toContain(KEY);
  });

  test.each([
    [".pi/agent/auth.json", "api_key"],
    [".local/share/opencode/auth.json", "api"],
  ])("a key in %s goes through the gateway", async (path, type) => {
    const { catalog, env, resolve, world } = await testBed(
      { [path]: { anthropic: { type, key: KEY } } },
      { "/anthropic/v1/models": listOf("claude") },
    );
    expect(await resolve({ requested: "anthropic/claude" })).toMatchObject({
      local: false,
      agents: ["pi", "opencode"],
      model: { direct: false },
    });
    expect(await catalog.route("anthropic", "claude", env)).toMatchObject({
      protocol: "anthropic",
      key: KEY,
      baseUrl: `${world.origin}/anthropic/v1`,
    });
  });

  test("a subscription login runs any id, on its own agent only", async () => {
    const { catalog, env, resolve } = await testBed({
      ".pi/agent/auth.json": { anthropic: { type: "oauth", access: "a", refresh: "r" } },
    });
    expect(await resolve({ requested: "anthropic/any" })).toMatchObject({ agents: ["pi"], model: { direct: true } });
    await expect(resolve({ requested: "anthropic/any", agent: "opencode" })).rejects.toThrow("Only pi can run");
    await expect(catalog.route("anthropic", "any", env)).rejects.toThrow("own login");
    await expect(resolve()).rejects.toThrow("Choose a model of Anthropic");
  });

  test("a key that is only in the environment is not used, and the refusal gives the command", async () => {
    const { resolve, env, world } = await testBed();
    const command = "printenv OPENAI_API_KEY | aos providers add openai --key-stdin";
    await expect(resolve({ env: { ...env, OPENAI_API_KEY: KEY }, requested: "openai/gpt" })).rejects.toThrow(command);
    await expect(resolve({ env: { ...env, OPENAI_API_KEY: KEY } })).rejects.toThrow(command);
    expect(JSON.stringify(world.seen)).not.toContain(KEY);
  });

  test("Pi's login to a llama.cpp is a local server behind the gateway", async () => {
    const { origin } = await serve({ "/v1/models": listOf("a") });
    const { resolve } = await testBed({
      ".pi/agent/auth.json": { "llama.cpp": { type: "api_key", env: { LLAMA_BASE_URL: origin } } },
    });
    expect(await resolve()).toMatchObject({ name: "llama.cpp/a", local: true, model: { direct: false } });
  });

  test("a model in an API that cannot be forwarded is not sent in its provider's", async () => {
    const models = [{ id: "a" }, { id: "b", api: "bedrock-converse-stream" }];
    const { resolve, catalog } = await testBed({ [PI_MODELS]: piConfig((await serve()).baseUrl, { models }) });
    catalog.setPin("s", "local/b");
    await expect(resolve({ sessionId: "s" })).rejects.toThrow("cannot forward");
    expect(catalog.pinOf("s")).toBe("local/b");
  });
});
