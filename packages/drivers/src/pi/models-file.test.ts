import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { AgentModel } from "@aos/protocol";
import { afterAll, expect, test } from "vitest";
import { writeModelFiles } from "./models-file.ts";

const ORIGIN = "http://127.0.0.1:1";
const root = mkdtempSync(join(tmpdir(), "aos-pi-models-"));
afterAll(() => rmSync(root, { recursive: true }));

function model(provider: string, id: string, more: Partial<AgentModel> = {}): AgentModel {
  const facts = { contextWindow: 8192, maxTokens: 4096, reasoning: false, vision: false, native: {} };
  return {
    provider,
    id,
    name: id,
    protocol: "openai",
    direct: false,
    upstreamUrl: "http://127.0.0.1:2/v1",
    ...facts,
    ...more,
  };
}

function written(...models: AgentModel[]) {
  const folder = writeModelFiles(root, models, ORIGIN);
  const [{ providers }, routes] = ["models.json", "routes.json"].map((name) =>
    JSON.parse(readFileSync(join(folder, name), "utf8")),
  );
  return { folder, providers, routes };
}

test("each protocol goes to the gateway through Pi's adapter for it", () => {
  const protocols = ["openai", "ollama", "openai-responses", "anthropic", "google"] as const;
  const { providers } = written(...protocols.map((protocol) => model("my box", protocol, { protocol })));
  expect(providers["my box"].baseUrl).toBe(`${ORIGIN}/p/my%20box`);
  expect(providers["my box"].models.map(({ api }: { api: string }) => api)).toEqual([
    "openai-completions",
    "openai-completions",
    "openai-responses",
    "anthropic-messages",
    "google-generative-ai",
  ]);
});

test("a model of Pi's catalog is amended, and any other is defined", () => {
  const { deepseek } = written(model("deepseek", "deepseek-v4-pro"), model("deepseek", "next")).providers;
  expect(deepseek.modelOverrides).toEqual({
    "deepseek-v4-pro": { contextWindow: 8192, maxTokens: 2048, compat: {} },
  });
  expect(deepseek.models).toMatchObject([{ id: "next" }]);
});

test("direct models keep their provider's own address and key", () => {
  const { providers, routes } = written(
    model("login", "a", { direct: true }),
    model("mixed", "b", { direct: true }),
    model("mixed", "c"),
  );
  expect(providers).toEqual({
    mixed: { models: [expect.objectContaining({ id: "c", baseUrl: `${ORIGIN}/p/mixed` })] },
  });
  expect(routes.directProviders).toEqual(["login", "mixed"]);
  expect(Object.keys(routes.gateway)).toEqual(["mixed/c"]);
});

test("two lists of models never share a file", () => {
  expect(written(model("a", "x")).folder).toBe(written(model("a", "x")).folder);
  expect(written(model("a", "x")).folder).not.toBe(written(model("a", "y")).folder);
});

test("a local server gets its output limit as max_tokens, unless the user's config says otherwise", () => {
  const native = { pi: { provider: { compat: { maxTokensField: "max_completion_tokens" } }, model: {} } };
  const models = [{ local: true }, { local: true, native }, { local: false }].map((more, id) =>
    model("box", `${id}`, more),
  );
  const fields = written(...models).providers.box.models.map(({ compat }) => compat.maxTokensField);
  expect(fields).toEqual(["max_tokens", "max_completion_tokens", undefined]);
});

test("a vendor's model keeps its quirks under a name that Pi does not know", () => {
  const { work } = written(model("work", "deepseek-v4-pro", { vendor: "deepseek" })).providers;
  expect(work.models).toMatchObject([
    { reasoning: true, compat: { requiresReasoningContentOnAssistantMessages: true } },
  ]);
});
