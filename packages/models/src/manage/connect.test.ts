import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { KEY, listOf, ollamaAnswers, PI_MODELS, piConfig, serve, testBed } from "../../test/test-bed.ts";
import {
  connectProvider,
  detectServers,
  listProviders,
  removeProvider,
  testProvider,
  updateProvider,
} from "./index.ts";

const guarded =
  (body) =>
  ({ headers }) =>
    headers.authorization === `Bearer ${KEY}`
      ? { body }
      : { status: 401, body: { error: `Bad key ${headers.authorization}` } };

test("an empty home has a row for each vendor and for Ollama, and asks no vendor anything", async () => {
  const { parts, env, world } = await testBed();
  const { providers } = await listProviders(parts, env);
  expect(providers).toHaveLength(15);
  expect(providers[0]).toMatchObject({
    name: "ollama",
    state: "Not detected",
    auth: "none",
    link: "https://ollama.com/download",
  });
  expect(new Set(providers.slice(1).map(({ state }) => state))).toEqual(new Set(["Not connected"]));
  expect(world.seen.filter(({ url }) => url.includes("/v1"))).toEqual([]);
  world.answers = ollamaAnswers({ a: {}, b: {} });
  expect((await listProviders(parts, env)).providers[0].state).toBe("Running locally · 2 models");
});

test("a pasted key is checked, stored encrypted under a private master key, and read after a restart", async () => {
  const bed = await testBed({}, { "/groq/v1/models": guarded(listOf("a", "b")) });
  const added = await connectProvider(
    bed.parts,
    { name: "Groq", key: ` "${KEY.slice(0, 9)} ${KEY.slice(9)}"\r\n` },
    bed.env,
  );
  expect(added).toMatchObject({
    name: "groq",
    state: "Connected · 2 models",
    hasKey: true,
    keyCommand: null,
    notices: [],
  });
  expect(JSON.stringify([added, bed.db.prepare("SELECT * FROM providers, cached_answers").all()])).not.toContain(KEY);
  expect(statSync(join(bed.home, ".agent-os/master.key")).mode & 0o777).toBe(0o600);
  await bed.restart();
  expect((await bed.catalog.route("groq", "a", bed.env)).key).toBe(KEY);
  expect(bed.catalog.withoutKeys({ COPY: KEY })).toEqual({});

  rmSync(join(bed.home, ".agent-os/master.key"));
  await bed.restart();
  await expect(bed.resolve({ requested: "groq/a" })).rejects.toThrow("store it again");
});

test("a rejected key is not stored or echoed, and the good one stays", async () => {
  const { parts, env, catalog } = await testBed({}, { "/groq/v1/models": guarded(listOf("a")) });
  await connectProvider(parts, { name: "groq", key: KEY }, env);
  await expect(connectProvider(parts, { name: "groq", key: "sk-wrong-0123456789" }, env)).rejects.toThrow(
    /^(?!.*sk-wrong).*rejected the key/,
  );
  expect((await catalog.route("groq", "a", env)).key).toBe(KEY);
});

test.each([
  ["openrouter", { "/openrouter/v1/models": listOf("a"), "/openrouter/v1/key": guarded({}) }, undefined],
  ["llama", { "/v1/models": { data: [{ id: "a", owned_by: "llamacpp" }] }, "/props": guarded({}) }, true],
])("%s's open list does not pass a wrong key", async (name, answers, custom) => {
  const { parts, env, world } = await testBed({}, answers);
  const baseUrl = custom && world.origin;
  await expect(connectProvider(parts, { name, baseUrl, key: "sk-wrong-0123456789" }, env)).rejects.toThrow("rejected");
  expect((await connectProvider(parts, { name, baseUrl, key: KEY }, env)).obstacle).toBeNull();
});

test("each kind of trouble has its own words and next step", async () => {
  const { parts, env, world } = await testBed({}, { "/xai/v1/models": listOf("a") });
  const said = ({ state, obstacle }) => `${state}: ${obstacle.message}`;
  const keyless = await connectProvider(parts, { name: "xai" }, env);
  expect(said(keyless)).toMatch(/^Not connected: .*no key.*aos providers add xai/);
  expect(keyless.keyCommand).toBe("aos providers add xai --key-stdin");
  await connectProvider(parts, { name: "xai", key: KEY }, env);
  for (const [status, words] of [
    [401, /^Key rejected: .*aos providers add xai/],
    [429, /^Rate limited: .*try again/],
    [402, /^No credit: .*Add credit/],
  ]) {
    world.answers["/xai/v1/models"] = () => ({ status });
    expect(said(await testProvider(parts, "xai", env))).toMatch(words);
  }
  world.down = true;
  expect(said(await testProvider(parts, "xai", env))).toMatch(/^Server not answering: /);
});

test.each([
  [{ name: "mine" }, "needs a base URL"],
  [{ name: "mine", key: KEY }, "needs a base URL"],
  [{ name: "openai", baseUrl: " ", key: KEY }, "needs a base URL"],
  [{ name: "a/b", baseUrl: "127.0.0.1:1" }, "name may hold only"],
  [{ name: "openai", key: " \n" }, "The key is empty"],
  [{ name: "openai", key: "sk-abc…xyz" }, "Copy it again"],
])("%j is refused before any request", async (input, message) => {
  const { parts, env, world } = await testBed();
  await expect(connectProvider(parts, input, env)).rejects.toThrow(message);
  expect([world.seen, parts.store.choices().providers]).toEqual([[], []]);
});

test("a key for plain http on another machine is refused before any request", async () => {
  const { parts, env, world } = await testBed();
  // Were the guard gone, the request would reach this proxy and no further.
  const input = { name: "lan", baseUrl: "http://gpu.invalid:8080", key: KEY };
  await expect(connectProvider(parts, input, { ...env, HTTP_PROXY: world.origin })).rejects.toThrow(
    /plain http.*SSH tunnel/,
  );
  expect(world.seen).toEqual([]);
});

test.each([
  ["", "/v1"],
  ["", ""],
  ["/openai", "/openai/v1"],
  ["/openai/", "/openai"],
])("the path %j finds an API at %j", async (typed, path) => {
  const server = await serve({ [`${path}/models`]: listOf("a") });
  const { parts, env } = await testBed();
  expect((await connectProvider(parts, { name: "mine", baseUrl: server.origin + typed }, env)).baseUrl).toBe(
    server.origin + path,
  );
});

test("a new address drops the key and never sees it, while the same one retyped keeps it", async () => {
  const [first, second] = [
    await serve({ "/v1/models": guarded(listOf("a")) }),
    await serve({ "/v1/models": listOf("a") }),
  ];
  const { parts, env, catalog } = await testBed();
  await connectProvider(parts, { name: "mine", baseUrl: first.baseUrl, key: KEY }, env);
  expect((await updateProvider(parts, { name: "mine", baseUrl: `${first.origin}/` }, env)).hasKey).toBe(true);
  expect(await updateProvider(parts, { name: "mine", baseUrl: second.baseUrl }, env)).toMatchObject({
    hasKey: false,
    notices: ["The address of mine changed, so its key was dropped."],
  });
  expect((await catalog.route("mine", "a", env)).key).toBeUndefined();
  expect(JSON.stringify(second.seen)).not.toContain(KEY);
});

test("the command that stores a key shows an address that is not the vendor's", async () => {
  const { baseUrl } = await serve({ "/v1/models": guarded(listOf("a")) });
  const { parts, env } = await testBed();
  const { keyCommand } = await connectProvider(parts, { name: "openai", baseUrl }, env);
  expect(keyCommand).toBe(`aos providers add openai --base-url '${baseUrl}' --key-stdin`);
});

test("a key that may generate but not list is stored", async () => {
  const refusal = () => ({ status: 403, body: { error: { message: "Missing scopes: api.model.read." } } });
  const { parts, env } = await testBed({}, { "/openai/v1/models": refusal });
  expect(await connectProvider(parts, { name: "openai", key: KEY }, env)).toMatchObject({
    hasKey: true,
    obstacle: null,
  });
});

test("a redirect does not carry the key to another host", async () => {
  const other = await serve({ "/v1/models": listOf("a") });
  const server = await serve({
    "/v1/models": () => ({ status: 307, headers: { location: `${other.baseUrl}/models` } }),
  });
  const { parts, env } = await testBed();
  expect((await connectProvider(parts, { name: "mine", baseUrl: server.baseUrl, key: KEY }, env)).modelCount).toBe(1);
  expect(JSON.stringify(other.seen)).not.toContain(KEY);
});

test("a server with no list takes its models by id, and removing it removes them", async () => {
  const { baseUrl } = await serve();
  const { parts, env, resolve } = await testBed();
  await connectProvider(parts, { name: "mine", baseUrl, protocol: "anthropic", models: ["a"] }, env);
  expect((await resolve()).model).toMatchObject({ id: "a", protocol: "anthropic" });
  removeProvider(parts, "mine", env);
  expect(parts.store.choices()).toEqual({ providers: [], disabledProviders: new Set(), models: new Map() });
});

test("a provider from an agent's file cannot be removed", async () => {
  const { parts, env } = await testBed({ [PI_MODELS]: piConfig((await serve()).baseUrl) });
  expect(() => removeProvider(parts, "local", env)).toThrow("aos providers disable local");
});

test("a server that lists no models is added with the next step", async () => {
  const { parts, env } = await testBed();
  const { notices, state } = await connectProvider(parts, { name: "box", baseUrl: (await serve()).baseUrl }, env);
  expect(state).toBe("No models found");
  expect(notices).toEqual([expect.stringContaining("aos models add box/MODEL")]);
});

test("a server that was added and is now down is named as the cause, with its address", async () => {
  const bed = await testBed();
  const server = await serve({ "/v1/models": listOf("qwen") });
  await connectProvider(bed.parts, { name: "box", baseUrl: server.baseUrl }, bed.env);
  server.down = true;
  await bed.restart();
  await expect(bed.resolve()).rejects.toThrow(`The server of box at ${server.baseUrl}`);
});

test("an Ollama that is gone is not taken for a cloud", async () => {
  const bed = await testBed({}, ollamaAnswers({ qwen: { capabilities: ["completion", "tools"] } }));
  await bed.resolve();
  bed.world.down = true;
  await bed.restart();
  await expect(bed.resolve()).rejects.toThrow(/^No models are enabled. No Ollama answers.*aos providers add/);
});

test.each([
  [{ name: "Local" }, "moved"],
  [{ name: "local" }, "moved"],
  [{ name: "Local", key: "sk-other-0123456789" }, "moved"],
  [{ name: "Local", key: "sk-other-0123456789" }, "same"],
])("adding %j at the %s address leaves the provider that has the name", async (input, address) => {
  const [first, second] = [await serve({ "/v1/models": listOf("a") }), await serve({ "/v1/models": listOf("a") })];
  const { parts, env, catalog } = await testBed();
  await connectProvider(parts, { name: "local", baseUrl: first.baseUrl, key: KEY }, env);
  const again = { ...input, baseUrl: (address === "moved" ? second : first).baseUrl };
  await expect(connectProvider(parts, again, env)).rejects.toThrow("already a provider named local");
  expect(await catalog.route("local", "a", env)).toMatchObject({ baseUrl: first.baseUrl, key: KEY });
  expect((await connectProvider(parts, { ...again, replace: true }, env)).baseUrl).toBe(again.baseUrl);
});

test.each([503, 429])("a key that cannot be tried, for a %i, does not replace the working one", async (status) => {
  const { parts, env, catalog, world } = await testBed({}, { "/groq/v1/models": guarded(listOf("a")) });
  await connectProvider(parts, { name: "groq", key: KEY }, env);
  world.answers["/groq/v1/models"] = () => ({ status });
  await expect(connectProvider(parts, { name: "groq", key: "sk-other-0123456789" }, env)).rejects.toThrow(
    "stored one stays",
  );
  expect((await catalog.route("groq", "a", env)).key).toBe(KEY);
});

test("the key in an agent's file is lost neither to another spelling of the name nor to a key that cannot be tried", async () => {
  const server = await serve({ "/v1/models": guarded(listOf("qwen")) });
  const { parts, env, catalog } = await testBed({ [PI_MODELS]: piConfig(server.baseUrl) });
  await expect(connectProvider(parts, { name: "Local", baseUrl: server.baseUrl }, env)).rejects.toThrow("already a");
  server.answers["/v1/models"] = () => ({ status: 503 });
  await expect(updateProvider(parts, { name: "local", key: "sk-other-0123456789" }, env)).rejects.toThrow("one stays");
  expect((await catalog.route("local", "qwen", env)).key).toBe(KEY);
});

test("a key that a request showed to be wrong is not called good by the next worker", async () => {
  const { baseUrl } = await serve({ "/v1/models": listOf("qwen") });
  const bed = await testBed({ [PI_MODELS]: piConfig(baseUrl) });
  bed.catalog.recordFailure("local/qwen", { reason: "error", refused: "key", message: "No." }, bed.env);
  await bed.restart();
  expect((await testProvider(bed.parts, "local", bed.env)).state).toBe("Key not checked · 1 model");
});

test("a key in an agent's config beside an open list is unproven until it is used, and again when it changes", async () => {
  const { baseUrl } = await serve({ "/v1/models": listOf("qwen") });
  const bed = await testBed({ [PI_MODELS]: piConfig(baseUrl) });
  const state = async () => (await listProviders(bed.parts, bed.env)).providers[0].state;
  expect(await state()).toBe("Key not checked · 1 model");
  bed.catalog.recordUsage({ sessionId: null, turn: null, role: "gateway", model: "local/qwen", usage: null });
  await bed.restart();
  expect(await state()).toBe("Connected · 1 model");
  bed.write(PI_MODELS, piConfig(baseUrl, { apiKey: "none" }));
  expect(await state()).toBe("Connected · 1 model");
  bed.write(PI_MODELS, piConfig(baseUrl, { apiKey: "sk-other-0123456789" }));
  expect(await state()).toBe("Key not checked · 1 model");
});

test("a key beside an open list is unproven until a request shows it right or wrong", async () => {
  const { baseUrl } = await serve({ "/v1/models": listOf("a") });
  const bed = await testBed();
  const state = async () => (await testProvider(bed.parts, "box", bed.env)).state;
  await connectProvider(bed.parts, { name: "box", baseUrl, key: KEY }, bed.env);
  await bed.restart();
  expect(await state()).toBe("Key not checked · 1 model");
  bed.catalog.recordFailure("box/a", { reason: "error", refused: "key", message: "No." }, bed.env);
  expect(await state()).toBe("Key rejected");
  bed.catalog.recordUsage({ sessionId: null, turn: null, role: "gateway", model: "box/a", usage: null });
  expect(await state()).toBe("Connected · 1 model");
});

test("a turn that fails for an outage has the provider asked again", async () => {
  const { parts, env, catalog, world } = await testBed({}, { "/groq/v1/models": listOf("a") });
  await connectProvider(parts, { name: "groq", key: KEY }, env);
  world.down = true;
  catalog.recordFailure("groq/a", { reason: "error", outage: true, message: "Down." }, env);
  await expect.poll(async () => (await listProviders(parts, env)).providers[0].state).toBe("Server not answering");
  world.down = false;
  expect((await testProvider(parts, "groq", env)).state).toBe("Connected · 1 model");
});

test("the search on this computer finds a server that asks for a key", async () => {
  const server = await serve({ "/v1/models": guarded(listOf("a")) });
  const { parts, env } = await testBed();
  const { servers } = await detectServers(parts, { ...env, AOS_LOCAL_PORTS: new URL(server.origin).port });
  expect(servers).toMatchObject([{ baseUrl: server.baseUrl, needsKey: true }]);
});
