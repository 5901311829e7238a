import { expect, test } from "vitest";
import { httpError, rig, TOOLS, WRITE } from "../../test/rig.ts";

const OPENING = "Here:\n```js\n";
const NARROW = { system: "Be exact.", prompt: "Copy it.", opening: OPENING, maxTokens: 50, isGreedy: true };
const tools = [...TOOLS, { type: "function", function: { name: "edit", parameters: { type: "object" } } }];

async function assisted(script, assistant, route) {
  const gateway = await rig(script, { supervised: true, route });
  const idle = { plainTools: [], shortcut() {}, revise() {}, nextStep: () => ({ forcesCall: false }) };
  gateway.client.assistant = { ...idle, ...assistant };
  return { ...gateway, reply: await gateway.chat({ tools }) };
}

test.each([
  ["goes on from the opening", { text: "a\n```" }, undefined, `${OPENING}a\n\`\`\``],
  ["repeats the opening", { text: `${OPENING}a` }, undefined, `${OPENING}a`],
  ["begins its own reply", { text: "I can't." }, undefined, "I can't."],
  ["is llama.cpp, and closes no fence", { text: "a" }, "llama.cpp", `${OPENING}a`],
  ["cuts the reply off", { text: "a", finish: "length" }, "llama.cpp", undefined],
  ["refuses the request", httpError(400, "Prefill is not supported"), undefined, undefined],
])("a narrow request to a server that %s", async (_name, first, server, expected) => {
  const answers = [];
  const shortcut = async (ask) => void answers.push(await ask(NARROW));
  const { reply, sent } = await assisted([first, { calls: [WRITE] }], { shortcut }, { server });
  expect(answers).toEqual([expected]);
  expect(sent(0)).toMatchObject({ max_tokens: 50, temperature: 0, top_k: 1 });
  expect([sent(0).tools, reply.text, reply.calls]).toEqual([undefined, "", [WRITE]]);
});

test("a shortcut's call reaches the agent as an ordinary one, and is told as a repair", async () => {
  const shortcut = () => ({ calls: [{ ...WRITE, repair: "Asked alone." }] });
  const { reply, requests, reported } = await assisted([], { shortcut });
  expect([reply.calls, requests.length]).toEqual([[WRITE], 0]);
  expect(reported("repair")).toMatchObject([{ kind: "rewrite", callId: reply.rawCalls[0].id }]);
});

test.each([
  ["llama.cpp", "openai", (body) => body.response_format.json_schema.schema],
  ["ollama", "ollama", (body) => body.format],
])("%s is held to a call by a schema, and that call counts as no salvage", async (server, protocol, schemaOf) => {
  const nextStep = () => ({ forcesCall: true });
  const { reply, sent, reported } = await assisted(
    [{ text: JSON.stringify(WRITE) }],
    { nextStep },
    { server, protocol },
  );
  expect(schemaOf(sent(0)).anyOf.map(({ properties }) => properties.name.const)).toEqual(["read", "write", "edit"]);
  expect([reply.calls, reply.text, reported("repair")]).toEqual([[WRITE], "", []]);
});

test("the schema holds a call to the stricter tools, while the prompt keeps them all", async () => {
  const nextStep = () => ({ forcesCall: true, forcedTools: [{ name: "write", parameters: { required: ["path"] } }] });
  const { sent } = await assisted([{ text: JSON.stringify(WRITE) }], { nextStep }, { server: "llama.cpp" });
  const [only, ...others] = sent(0).response_format.json_schema.schema.anyOf;
  expect([only.properties.arguments, others, sent(0).tools.length]).toEqual([{ required: ["path"] }, [], 3]);
});

test("a server that cannot force a call is asked without", async () => {
  const script = ({ body }) => (body.tool_choice ? httpError(400, "tool_choice is not supported") : { calls: [WRITE] });
  expect((await assisted(script, { nextStep: () => ({ forcesCall: true }) })).reply.calls).toEqual([WRITE]);
});
