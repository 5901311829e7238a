// With nothing to mend, a server must not be able to tell aos from the bare agent. The second request of each turn
// holds the first reply as the agent understood it, so it also shows that the agent got what the server sent.
import type { SeenRequest } from "@aos/scripted";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { BARE_AGENTS } from "../support/bare-agents.ts";
import { createSandbox, KEY } from "../support/sandbox.ts";
import { FINISHED, inOrder } from "../support/turns.ts";

const PROMPT = "What is two and two?";

/** A model of each preset and API. `pi` and `opencode` are the agents' own names for the vendor, and null for none. */
const MODELS = [
  { vendor: "openai", id: "gpt-5.2" },
  { vendor: "anthropic", id: "claude-sonnet-5-5", piPath: "" },
  { vendor: "google", id: "gemini-3-flash-preview" },
  { vendor: "groq", id: "openai/gpt-oss-120b" },
  { vendor: "xai", id: "grok-4.7" },
  { vendor: "deepseek", id: "deepseek-v4-pro" },
  { vendor: "mistral", id: "mistral-large-4", piPath: "" },
  { vendor: "cerebras", id: "gpt-oss-120b" },
  { vendor: "zai", id: "glm-5.3" },
  { vendor: "openrouter", id: "~deepseek/deepseek-pro-latest" },
  { vendor: "openrouter", id: "~anthropic/claude-sonnet-latest" },
  { vendor: "moonshot", id: "kimi-k3", pi: "moonshotai", opencode: "moonshotai" },
  { vendor: "qwen", id: "qwen-plus", pi: null, opencode: "alibaba" },
  { vendor: "together", id: "zai-org/GLM-5.3", opencode: "togetherai" },
  { vendor: "fireworks", id: "accounts/fireworks/models/kimi-k3", opencode: "fireworks-ai" },
  { vendor: "fireworks", id: "accounts/fireworks/models/minimax-m3", opencode: "fireworks-ai" },
];

/** The headers that docs/gateway.md lists as the gateway's own. */
const OWN_HEADERS =
  /^(host|connection|content-length|accept-encoding|accept-language|sec-fetch-.*|x-stainless-timeout)$/;

const ID = /\b((fc_)?call_?\w{5,}|read_\d+_\d+|ses_\w+|(rs_|msg_)?[\da-f]{8}-[\da-f-]{27})\b/g;

/**
 * Pi's prompt says less of its manual under aos, and has aos's name for the provider. Its length shows in an output
 * limit that is all the rest of the window.
 */
function withoutPromptChanges(field: string, value: unknown) {
  if (typeof value === "string")
    return value.replace(/<docs>.*<\/docs>/s, "").replace("provider: moonshotai", "provider: moonshot");
  return /^max_.*tokens$/.test(field) && Number(value) > 400_000 ? "the rest of the window" : value;
}

/** Ids differ from run to run. Each is replaced by its number in the turn, so an id that changes still shows. */
function comparable(requests: SeenRequest[]) {
  const sent = requests.map(({ path, headers, sent: body }) => ({
    endpoint: path.replace(/^.*\/v1\//, ""),
    headers: Object.fromEntries(Object.entries(headers).filter(([name]) => !OWN_HEADERS.test(name))),
    body,
  }));
  const ids: string[] = [];
  const text = JSON.stringify(sent, withoutPromptChanges).replaceAll(ID, (id) => {
    if (!ids.includes(id)) ids.push(id);
    return `<id ${ids.indexOf(id)}>`;
  });
  return JSON.parse(text);
}

// Bare Claude Code reaches no other vendor, and its requests are changed on purpose.
describe.each(Object.keys(BARE_AGENTS))("on %s", (agent) => {
  const models = MODELS.filter((model) => model[agent] !== null);
  let box, bare, client;
  beforeAll(async () => {
    box = await createSandbox({
      configured: false,
      routes: { "GET /openrouter/v1/key": {} },
      settings: { opencode: { fullPrompt: true } },
    });
    const baseUrls = models.map((model) => [
      model[agent] ?? model.vendor,
      `${box.env.AOS_VENDOR_URL}/${model.vendor}${agent === "pi" ? (model.piPath ?? "/v1") : "/v1"}`,
    ]);
    [bare, client] = await Promise.all([BARE_AGENTS[agent](box, Object.fromEntries(baseUrls), KEY), box.connect()]);
    for (const { vendor, id } of models) {
      await client.call("providers.add", { name: vendor, key: KEY });
      await client.call("models.update", { model: `${vendor}/${id}`, assist: "off" });
    }
  });
  afterAll(async () => {
    client.close();
    await bare.close();
    await box[Symbol.asyncDispose]();
  });

  async function requestsOf(vendor: string, turn: () => Promise<unknown>) {
    const usageWithFinish = vendor === "mistral";
    const looking = { reasoning: "I should look.", text: "Looking.", usageWithFinish };
    box.server.play(
      inOrder((call) => ({ ...looking, calls: [call.read("README.md")] }), { ...FINISHED, usageWithFinish }),
    );
    await turn();
    return comparable(box.server.requests);
  }

  test("every preset has a model here", async () => {
    const { providers } = await client.call("providers.list", {});
    const presets = providers.filter(({ auth }) => auth === "key").map(({ name }) => name);
    expect(new Set(MODELS.map(({ vendor }) => vendor))).toEqual(new Set(presets));
  });

  test.each(models)("$vendor gets what the bare agent sends for $id", async (model) => {
    const expected = await requestsOf(model.vendor, () => bare.ask(model[agent] ?? model.vendor, model.id, PROMPT));
    const supervised = await requestsOf(model.vendor, async () => {
      const task = { project: box.project, agent, mode: "full", model: `${model.vendor}/${model.id}`, prompt: PROMPT };
      const { sessionId } = await client.call("sessions.create", task);
      const { ending } = await client.call("sessions.wait", { sessionId, waitMs: 50_000 });
      expect(ending).toMatchObject({ outcome: "done", text: FINISHED.text });
    });
    expect(expected).toHaveLength(2);
    expect(supervised).toEqual(expected);
  });
});
