import { expect, test } from "vitest";
import { listOf, PI_MODELS, piConfig, serve, testBed } from "../../test/test-bed.ts";
import { examine } from "./index.ts";

async function examined(answers, model, prepare = () => {}) {
  const server = await serve(answers);
  const bed = await testBed({ [PI_MODELS]: piConfig(server.baseUrl, { models: [{ id: "qwen", ...model }] }) });
  prepare(bed, server);
  const report = await examine(bed.parts, { env: bed.env, role: "coder", roleModels: [] });
  return { ...report, faults: report.findings.filter(({ level }) => level !== "ok") };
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
  expect(faults[0].message).toBe("It needed 5 repairs in 5 requests, most of them salvaged call.");
});
