import * as fc from "fast-check";
import { expect, test } from "vitest";
import { corruptions, floodsOf, forAll, textOf, unlessRefused } from "../../../test/support/fuzz.ts";
import { KEY, OPENCODE_CONFIG, PI_MODELS, testBed } from "../test/test-bed.ts";
import { openCodeValue, piValue } from "./discovery/config-value.ts";
import { classifyResponse, explainError } from "./errors/index.ts";
import { cleanAddress, ollamaRoot } from "./providers/address.ts";
import { probeServer } from "./probe/probe-server.ts";

const ADDRESS = ["http://", "https://", "host", "127.0.0.1", "::", ":", "80", "/", "/v1", "[", "]", "@", "?", " ", '"'];
const PROTOCOLS = ["openai", "openai-responses", "anthropic", "google", "ollama"];

test("any error is classified with a sane wait, and explained briefly without the key", async () => {
  const wait = textOf("1", "9e9", "-", ".", "Sat, 02 Jan 2027 09:00:00 GMT");
  const words = [
    "try again in ",
    "9.5",
    "s",
    "m",
    "model ",
    "role ",
    "developer ",
    "maximum context length is ",
    "[",
    KEY,
  ];
  const wrapped = corruptions([{ error: { code: 500, message: KEY, detail: [{}] } }]).map(JSON.stringify);
  const check = ({ status = 500, body, after }) => {
    const error = classifyResponse({ status, body, headers: { "retry-after": after } });
    expect(error.retryAfterMs ?? 0).toSatisfy((ms) => Number.isFinite(ms) && ms >= 0);
    const explained = explainError(error, { provider: "local", baseUrl: "http://127.0.0.1", key: KEY });
    expect(explained).not.toContain(KEY);
    expect(explained.length).toBeLessThan(1000);
  };
  const status = fc.integer({ min: 200, max: 599 });
  await forAll(fc.record({ status, body: fc.oneof(textOf(...words), wrapped), after: wait }), check);
  for (const body of floodsOf(...words)) check({ body });
  check({ body: "[".repeat(30_000) + "]".repeat(30_000) });
});

test("a typed address and OLLAMA_HOST give a plain http address, or none", async () => {
  const check = (text) => {
    for (const address of [unlessRefused(() => cleanAddress(text)), ollamaRoot({ OLLAMA_HOST: text })]) {
      const { protocol, username, password, search, hash } = new URL(address ?? "http://none");
      expect(protocol + username + password + search + hash).toMatch(/^https?:$/);
    }
  };
  await forAll(textOf(...ADDRESS), check, 3000);
  floodsOf(":", "/", "[", "]:", " ", '"').forEach(check);
});

test("a config value depends only on the variables that it declares", async () => {
  const { home } = await testBed();
  const env = { A: "first", B: "second" };
  const check = (text) => {
    for (const value of [piValue(`a${text}`, "models.json"), openCodeValue(text, `${home}/opencode.json`, home)]) {
      const declared = Object.fromEntries(Object.entries(env).filter(([name]) => value.variables.includes(name)));
      expect(unlessRefused(() => value.read(declared)) === unlessRefused(() => value.read(env))).toBe(true);
    }
  };
  await forAll(textOf("$", "${", "{env:", "{env:A}", "$B", "}", "A", "B", "!"), check);
  floodsOf("$", "${A", "{env:", "{file:").forEach(check);
});

const pi = { api: "openai-completions", baseUrl: "http://127.0.0.1:1/v1", headers: { "x-a": "b" } };
const npm = "@ai-sdk/openai-compatible";

test.each([
  [PI_MODELS, { providers: { a: { ...pi, apiKey: "$A", models: [{ ...pi, id: "m", contextWindow: 9, input: [] }] } } }],
  [
    OPENCODE_CONFIG,
    {
      model: "a/m",
      provider: {
        a: {
          npm,
          options: { baseURL: pi.baseUrl },
          models: { m: { id: "n", provider: { npm }, limit: { context: 9 } } },
        },
      },
    },
  ],
])("whatever ~/%s holds, the catalog has only well-formed models", async (path, sample) => {
  const { catalog, parts, write } = await testBed();
  let padding = "";
  await forAll(corruptions(sample), (config) => {
    // A file of another size is read again at once.
    write(path, JSON.stringify(config).padEnd(2000) + (padding += " "));
    for (const { message } of parts.registry.problems()) expect(message).toMatch(/is not valid/);
    for (const { id, protocol, contextWindow } of catalog.agentModels()) {
      expect([typeof id, PROTOCOLS.includes(protocol), contextWindow > 0]).toEqual(["string", true, true]);
    }
  });
});

test("whatever a server says of itself, the probe gives only well-formed models", async () => {
  const sample = {
    "/v1/models": { data: [{ id: "m", max_tokens: 9, status: { value: "loaded" } }], has_more: true, last_id: "m" },
    "/props": { role: "router", default_generation_settings: { n_ctx: 9 }, total_slots: 1 },
    "/api/v1/models": { models: [{ key: "m", loaded_instances: [{ id: "n", config: { context_length: 9 } }] }] },
  };
  await forAll(corruptions(sample), async (answers) => {
    const tryGet = async (url) => answers?.[new URL(url).pathname];
    const probe = {
      access: { protocol: "openai", baseUrl: pi.baseUrl },
      tryGet,
      get: async (url) => ({ body: await tryGet(url) }),
    };
    const { models } = await probeServer(probe, { source: "catalog" });
    for (const { id, contextWindow = 1 } of models ?? [])
      expect([typeof id, contextWindow > 0]).toEqual(["string", true]);
  });
});
