import { describe, expect, test, vi } from "vitest";
import { KEY, OPENCODE_CONFIG, PI_MODELS, piConfig, serve, testBed } from "../../test/test-bed.ts";

const openCodeConfig = (options, more = {}) => ({
  provider: {
    local: {
      npm: "@ai-sdk/openai-compatible",
      options,
      models: { glm: { limit: { context: 50_000, output: 5000 } } },
      ...more,
    },
  },
});

describe("merging", () => {
  test("one name and address is one provider, with Pi's key and both agents' models", async () => {
    const { baseUrl } = await serve();
    const { catalog, env, resolve } = await testBed({
      [PI_MODELS]: piConfig(baseUrl),
      [OPENCODE_CONFIG]: openCodeConfig({
        baseURL: `${baseUrl.replace("127.0.0.1", "localhost")}/`,
        apiKey: "sk-other-1234567890",
        authToken: "sk-token-1234567890",
        headerTimeout: 9000,
      }),
    });
    expect((await resolve({ requested: "local/glm" })).model).toMatchObject({ contextWindow: 50_000, maxTokens: 5000 });
    expect(await catalog.route("local", "glm", env)).toMatchObject({ baseUrl, key: KEY, firstResponseMs: 9000 });
    expect(catalog.secrets()).toEqual(expect.arrayContaining([KEY, "sk-other-1234567890"]));
    expect(JSON.stringify(catalog.agentModels())).not.toContain("sk-");
  });

  test("with another address the later gets its own name, and neither gets the other's key", async () => {
    const [first, second] = [await serve(), await serve()];
    const { catalog, env } = await testBed({
      [PI_MODELS]: piConfig(first.baseUrl),
      [OPENCODE_CONFIG]: openCodeConfig({ baseURL: second.baseUrl }),
    });
    expect(await catalog.route("local", "qwen", env)).toMatchObject({ baseUrl: first.baseUrl, key: KEY });
    expect(await catalog.route("local-opencode", "glm", env)).toMatchObject({
      baseUrl: second.baseUrl,
      key: undefined,
    });
    expect(JSON.stringify(second.seen)).not.toContain(KEY);
  });

  test("a model may have an address of its own", async () => {
    const [first, second] = [
      await serve(),
      await serve({ "/v1/models": { data: [{ id: "b", max_model_len: 9000 }] } }),
    ];
    const { catalog, env } = await testBed({
      [PI_MODELS]: piConfig(first.baseUrl, { models: [{ id: "a" }, { id: "b", baseUrl: second.baseUrl }] }),
    });
    expect(await catalog.route("local", "b", env)).toMatchObject({ baseUrl: second.baseUrl, contextWindow: 9000 });
  });

  test("opencode.jsonc is merged over opencode.json", async () => {
    const { baseUrl } = await serve();
    const { catalog, env } = await testBed({
      [OPENCODE_CONFIG]: openCodeConfig({ baseURL: baseUrl }),
      [`${OPENCODE_CONFIG}c`]: { provider: { local: { options: { apiKey: KEY } } } },
    });
    expect(await catalog.route("local", "glm", env)).toMatchObject({ baseUrl, key: KEY });
  });

  test("an agent's own default model comes first", async () => {
    const { baseUrl } = await serve();
    const { resolve, write } = await testBed({
      [PI_MODELS]: piConfig(baseUrl, { models: [{ id: "a" }, { id: "b" }] }),
      ".pi/agent/settings.json": { defaultProvider: "local", defaultModel: "b" },
    });
    expect((await resolve()).name).toBe("local/b");
    write(".pi/agent/settings.json", { defaultProvider: "local", defaultModel: "deleted" });
    expect((await resolve()).name).toBe("local/a");
  });

  test("OpenCode's own name for a model finds it", async () => {
    const config = openCodeConfig({ baseURL: (await serve()).baseUrl }, { models: { fast: { id: "org/glm-9b" } } });
    const { resolve } = await testBed({ [OPENCODE_CONFIG]: config });
    expect((await resolve({ requested: "local/fast" })).name).toBe("local/org/glm-9b");
  });
});

describe("files as people save them", () => {
  test.each([
    ["comments", (text) => `// mine\n/* too */${text}`],
    ["trailing commas", (text) => text.replaceAll(/(["\d}\]])\n/g, "$1,\n")],
    ["a BOM", (text) => `\uFEFF${text}`],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    [
      "another letter case",
      (text) =>
        text
          .replace(/baseUrl|baseURL/, "BaseUrl")
          .replace("apiKey", "apikey")
          .replace("openai-", "OpenAI-"),
    ],
  ])("%s change nothing", async (_name, save) => {
    const { baseUrl } = await serve();
    for (const [path, config, id] of [
      [PI_MODELS, piConfig(baseUrl), "qwen"],
      [OPENCODE_CONFIG, openCodeConfig({ baseURL: baseUrl, apiKey: KEY }), "glm"],
    ]) {
      const [clean, saved] = [
        await testBed({ [path]: config }),
        await testBed({ [path]: save(JSON.stringify(config, null, 2)) }),
      ];
      expect(await saved.resolve()).toEqual(await clean.resolve());
      expect(await saved.catalog.route("local", id, saved.env)).toEqual(
        await clean.catalog.route("local", id, clean.env),
      );
    }
  });

  test("an edit is live at once, and a half-saved file leaves the last good state and is reported", async () => {
    const { baseUrl } = await serve();
    const { write, resolve, catalog } = await testBed({ [PI_MODELS]: piConfig(baseUrl) });
    await resolve();
    const before = catalog.agentModels();
    expect(catalog.agentModels()).toBe(before);
    write(PI_MODELS, piConfig(baseUrl, { models: [{ id: "newer" }] }));
    expect((await resolve()).name).toBe("local/newer");
    expect(catalog.agentModels()).not.toBe(before);
    write(PI_MODELS, '{\n  "providers": {');
    expect(await resolve()).toMatchObject({
      name: "local/newer",
      notices: [expect.stringMatching(/models\.json:2:\d+/)],
    });
  });

  test("a file that breaks is logged without waiting for a message", async () => {
    const { write, onProblem } = await testBed({ [PI_MODELS]: {} });
    const saveBroken = () => {
      write(PI_MODELS, "{,");
      expect(onProblem).toHaveBeenCalledWith(expect.stringContaining("models.json:1:2"));
    };
    await vi.waitFor(saveBroken, { timeout: 20_000, interval: 500 });
  }, 25_000);

  test("a file that never parsed refuses only where it could matter", async () => {
    const { baseUrl } = await serve();
    const broken = await testBed({
      [PI_MODELS]: '{"providers": {"local": nope}}',
      [OPENCODE_CONFIG]: openCodeConfig({ baseURL: baseUrl }),
    });
    await expect(broken.resolve({ requested: "local/glm" })).rejects.toThrow(/models\.json:1:25/);
    await expect(broken.resolve({ requested: "other/x" })).rejects.toThrow(/models\.json:1:25/);
    const beside = await testBed({
      [PI_MODELS]: piConfig(baseUrl),
      [OPENCODE_CONFIG]: '{"provider": {"local": nope}}',
    });
    expect((await beside.resolve({ requested: "local/qwen" })).notices).toEqual([
      expect.stringContaining("opencode.json:1:"),
    ]);
  });

  test("a value of the wrong type is named", async () => {
    const { resolve } = await testBed({
      [PI_MODELS]: piConfig("http://127.0.0.1:1", { models: [{ id: "a", contextWindow: "big" }] }),
    });
    await expect(resolve()).rejects.toThrow("providers.local.models.0.contextWindow is not valid");
  });
});

describe("keys in a config", () => {
  test.each([
    ["$MINE", KEY],
    ["a-${MINE}-$$b", `a-${KEY}-$b`],
    ["$!literal", "!literal"],
    ["MINE", "MINE"],
    ['!printf " %s\\n" "$MINE"', KEY],
  ])("Pi's %s is read from the caller's environment", async (apiKey, key) => {
    const { catalog, env } = await testBed({
      [PI_MODELS]: piConfig((await serve()).baseUrl, { apiKey, headers: { "X-Token": apiKey } }),
    });
    expect(await catalog.route("local", "qwen", { ...env, MINE: KEY })).toMatchObject({
      key,
      headers: { "x-token": key },
    });
  });

  test("OpenCode's {env:} and {file:} are read, in the address too", async () => {
    const { baseUrl } = await serve();
    const { catalog, env } = await testBed({
      [OPENCODE_CONFIG]: openCodeConfig({ baseURL: "{env:SERVER}", apiKey: "{file:~/key.txt}" }),
      "key.txt": `${KEY}\n`,
    });
    expect(await catalog.route("local", "glm", { ...env, SERVER: baseUrl })).toMatchObject({ baseUrl, key: KEY });
    await expect(catalog.route("local", "glm", env)).rejects.toThrow("names the variable SERVER, which is not set");
  });

  test.each([
    ["$UNSET", "names the variable UNSET, which is not set"],
    ["!exit 1", "gave no key"],
    ["two\nlines-of-a-key", "line break"],
  ])("%j is refused", async (apiKey, message) => {
    const { resolve } = await testBed({ [PI_MODELS]: piConfig((await serve()).baseUrl, { apiKey }) });
    await expect(resolve({ requested: "local/qwen" })).rejects.toThrow(message);
    await expect(resolve()).rejects.toThrow(message);
  });

  test("an agent's environment loses every key, and nothing else", async () => {
    const { baseUrl } = await serve();
    const { catalog } = await testBed({
      [PI_MODELS]: {
        providers: {
          ...piConfig(baseUrl).providers,
          other: { baseUrl, apiKey: "$MINE" },
          dummy: { baseUrl, apiKey: "not-needed" },
        },
      },
    });
    const kept = { GITHUB_TOKEN: "ghp_0123456789", MODE: "not-needed", HOME: "/home/me" };
    const env = {
      ...kept,
      MINE: "sk-mine-0123456789",
      COPY: `Bearer ${KEY}`,
      SECOND: "sk-mine-0123456789",
      GEMINI_API_KEY: "x",
    };
    expect(catalog.withoutKeys(env)).toEqual(kept);
    expect(catalog.secrets()).not.toContain("not-needed");
  });
});

test("a variable outside any string is filled in for each caller, as OpenCode does", async () => {
  const { baseUrl } = await serve();
  const text = JSON.stringify(openCodeConfig({ baseURL: baseUrl })).replace("50000", "{env:WINDOW}");
  const { env, resolve } = await testBed({ [OPENCODE_CONFIG]: `// {env:UNSET}\n${text}` });
  await expect(resolve()).rejects.toThrow("names the variable WINDOW, which is not set");
  for (const window of [40_000, 60_000]) {
    expect((await resolve({ env: { ...env, WINDOW: String(window) } })).model.contextWindow).toBe(window);
  }
});
