import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  KEY,
  listOf,
  ollamaAnswers,
  OPENCODE_CONFIG,
  PI_MODELS,
  piConfig,
  serve,
  testBed,
} from "../../test/test-bed.ts";
import { connectProvider, enableModel, examine, setDefault, updateModel } from "./index.ts";

async function examined(answers, model, prepare = () => {}) {
  const server = await serve(answers);
  const bed = await testBed({ [PI_MODELS]: piConfig(server.baseUrl, { models: [{ id: "qwen", ...model }] }) });
  prepare(bed, server);
  const report = await examine(bed.parts, { env: bed.env, role: "coder", roleModels: [] });
  return { ...report, faults: report.findings.filter(({ level }) => level !== "ok") };
}

async function faultsOf({ parts, env }, analyst?: string) {
  const analysts = analyst ? [{ env, role: "analyst", roleModels: [analyst] }] : [];
  const { findings } = await examine(parts, { env, role: "coder", roleModels: [] }, ...analysts);
  return findings.filter(({ level }) => level !== "ok");
}

const props = (n_ctx, more) => ({ "/props": { default_generation_settings: { n_ctx }, ...more } });

test("a sound set-up has no fault", async () => {
  const { findings, faults, chosen } = await examined(props(65_536), { contextWindow: 65_536 });
  expect([faults, chosen]).toEqual([[], "local/qwen"]);
  expect(findings.map(({ message }) => message)).toContain("Its window is 65536 tokens (65536 are served).");
});

test.each([
  [props(8192), { contextWindow: 131_072 }, "131072 tokens, but 8192 are served", "llama-server -c 131072"],
  [props(8192), {}, "leaves little room", "llama-server -c 32768"],
  [props(65_536), { maxTokens: 512 }, "maxTokens of 512 is too low", "aos models set local/qwen --max-tokens 8192"],
  [props(65_536, { chat_template_caps: { supports_tools: false } }), {}, "takes no tools", "--tools-in-prompt"],
  [{ "/v1/models": listOf("other") }, { contextWindow: 65_536 }, "does not list it", "aos models available local"],
  [{}, {}, "gives its window", "--context-window"],
])("each fault comes with its fix (%#)", async (answers, model, message, fix) => {
  expect((await examined(answers, model)).faults).toContainEqual(
    expect.objectContaining({
      subject: "local/qwen",
      message: expect.stringContaining(message),
      fix: expect.stringContaining(fix),
    }),
  );
});

test("a server that is down is a problem", async () => {
  const { faults } = await examined({}, {}, (_bed, server) => (server.down = true));
  expect(faults).toEqual([
    expect.objectContaining({ area: "server", subject: "local", level: "problem", fix: expect.any(String) }),
  ]);
});

test("repairs and early ends are counted for each model", async () => {
  const { health, faults } = await examined(props(65_536), {}, ({ catalog }) => {
    for (const reason of [null, "length", "length", "loop", null]) {
      catalog.recordTurn("local/qwen", reason, "s1");
      catalog.recordRepair("local/qwen", "salvaged_call", "s1");
      catalog.recordUsage({ sessionId: "s", turn: 1, role: "coder", model: "local/qwen", usage: null });
    }
  });
  expect(health).toEqual([
    {
      model: "local/qwen",
      turns: 5,
      requests: 5,
      repairs: { salvaged_call: 5 },
      earlyEnds: { length: 2, loop: 1 },
      outages: {},
      sessionIds: ["s1"],
    },
  ]);
  expect(faults).toMatchObject([
    {
      message: expect.stringContaining("left 5 of its calls in the text"),
      fix: expect.stringContaining("--jinja"),
      remedy: { type: "test_model" },
    },
  ]);
});

test.each([
  ["nudge", ["It needed 5 repairs in 0 requests, most of them nudge."]],
  ["rewrite", []],
])("five repairs of the kind %s give the warnings %j", async (kind, warnings) => {
  const { faults } = await examined(props(65_536), {}, ({ catalog }) => {
    for (let count = 0; count < 5; count++) catalog.recordRepair("local/qwen", kind, "s1");
  });
  expect(faults.map(({ message }) => message)).toEqual(warnings);
});

test("an outage is not held against the model, and old counts fall away", async () => {
  const { health, faults } = await examined(props(65_536), {}, ({ catalog, parts }) => {
    for (let retry = 0; retry < 9; retry++) catalog.recordRepair("local/qwen", "retry", "s1");
    catalog.recordTurn("local/qwen", "error", "s1");
    const old = { model: "local/qwen", sessionId: "s0", subject: "early_end", kind: "loop" };
    parts.ledger.count(old, Date.now() - 15 * 24 * 3_600_000);
  });
  expect(faults).toEqual([]);
  expect(health).toEqual([
    {
      model: "local/qwen",
      turns: 1,
      requests: 0,
      repairs: {},
      earlyEnds: {},
      outages: { retry: 9, error: 1 },
      sessionIds: ["s1"],
    },
  ]);
});

test("an absent Ollama is a problem once it has the default model", async () => {
  const bed = await testBed({}, ollamaAnswers({ qwen: { capabilities: ["tools"] } }));
  await setDefault(bed.parts, "ollama/qwen", bed.env);
  expect(await faultsOf(bed)).toEqual([]);
  bed.world.down = true;
  expect(await faultsOf(bed)).toMatchObject([{ level: "problem", subject: "ollama/qwen" }]);
});

test("a vendor is asked again at each check, so a revoked key shows at once", async () => {
  const bed = await testBed({}, { "/groq/v1/models": listOf("a") });
  await connectProvider(bed.parts, { name: "groq", key: KEY }, bed.env);
  await setDefault(bed.parts, "groq/a", bed.env);
  expect(await faultsOf(bed)).toEqual([]);
  bed.world.answers["/groq/v1/models"] = () => ({ status: 401 });
  expect(await faultsOf(bed)).toMatchObject([
    { level: "problem", remedy: { type: "edit_provider", provider: "groq" } },
  ]);
});

test("a model that has an address of its own is a problem when that is down", async () => {
  const own = await serve();
  own.down = true;
  const { faults } = await examined(props(65_536), { baseUrl: own.baseUrl });
  expect(faults).toMatchObject([{ level: "problem", message: expect.stringContaining(own.baseUrl) }]);
});

test("the analyst's model is checked too", async () => {
  const bed = await testBed({}, ollamaAnswers({ a: { capabilities: ["tools"] }, b: { capabilities: ["tools"] } }));
  await enableModel(bed.parts, "ollama/b", false, bed.env);
  expect(await faultsOf(bed, "ollama/b")).toMatchObject([{ subject: "analyst", remedy: { type: "edit_roles" } }]);
});

test.each([
  [props(65_536), { contextWindow: 8192 }],
  [props(65_536), { maxTokens: 512 }],
  [props(65_536, { chat_template_caps: { supports_tools: false } }), {}],
  [{ "/v1/models": { data: [{ id: "qwen", context_length: 65_536 }] } }, { contextWindow: 131_072 }],
])("a setting that is given as the fix ends the finding (%#)", async (answers, model) => {
  const server = await serve(answers);
  const provider = { apiKey: "none", models: [{ id: "qwen", ...model }] };
  const bed = await testBed({ [PI_MODELS]: piConfig(server.baseUrl, provider) });
  const { remedy } = (await faultsOf(bed)).at(-1);
  await updateModel(bed.parts, { model: remedy.model, ...remedy.settings }, bed.env);
  expect(await faultsOf(bed)).toEqual([]);
});

test("a window that the server holds down is mended by the server's flag, also where the config agrees", async () => {
  expect((await examined(props(8192), { contextWindow: 8192 })).faults).toMatchObject([
    { fix: "llama-server -c 32768" },
  ]);
});

const FAULTY_CONFIGS = [
  ['{"providers": {},\n"providers": {}}', '.json:2 sets "providers" a second time'],
  ['{"providers":\u00A0{}}', "a no-break space"],
  [Buffer.from('\uFEFF{"providers": {}}', "utf16le"), "saved as UTF-16"],
  [Buffer.from('{"providers": {}}', "utf16le").swap16(), "saved as UTF-16"],
];

test.each(FAULTY_CONFIGS)("a config file's fault is named (%#)", async (content, cause) => {
  const bed = await testBed({ [PI_MODELS]: "{}", [OPENCODE_CONFIG]: "{}" });
  const files = [PI_MODELS, OPENCODE_CONFIG].map((file) => join(bed.home, file));
  for (const file of files) writeFileSync(file, content);
  expect((await faultsOf(bed)).filter(({ area }) => area === "config")).toMatchObject(
    files.map((subject) => ({ subject, message: expect.stringContaining(cause) })),
  );
});
