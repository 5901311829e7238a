import { expect, test, vi } from "vitest";
import { anthropicClient, CLIENTS } from "../../../test/clients.ts";
import { namedSse, rawRig, replayRig, WRITE } from "../../../test/rig.ts";
import { anthropicEvents, callBlock, REQUESTS, textBlock } from "../../../test/samples.ts";

const options = { supervised: true, route: { protocol: "anthropic" } };
const stream = (blocks, reason) => namedSse(...anthropicEvents(blocks, reason));
const WRITE_BLOCK = callBlock("write", JSON.stringify(WRITE.arguments));
const ask = ({ origin }) => CLIENTS.anthropic(origin, true).ask();

test("a write that was cut off is never a reply, and is reported as lost", async () => {
  const cut = stream([callBlock("write", '{"path":"out.txt","content":"hé')], "max_tokens");
  const { gateway, reported } = await replayRig([cut, stream([textBlock("I wrote it.")], "end_turn")], options);
  expect((await ask(gateway)).calls).toEqual([]);
  expect(reported("lost_call")).toEqual([{ type: "lost_call", cut: true }]);
});

test("a promise is nudged", async () => {
  const replies = [stream([textBlock("Let me write it:")], "end_turn"), stream([WRITE_BLOCK], "tool_use")];
  const { gateway, requests } = await replayRig(replies, options);
  expect((await ask(gateway)).calls).toEqual([WRITE]);
  expect(requests[1].body.messages.slice(1)).toEqual([
    { role: "assistant", content: "Let me write it:" },
    { role: "user", content: expect.stringMatching(/^\[aos\] /) },
  ]);
});

test("a whole call waits for the stop reason", async () => {
  const events = anthropicEvents([WRITE_BLOCK, textBlock("After it.")], "tool_use");
  let server;
  const { post } = await rawRig((response) => (server = response).write(namedSse(...events.slice(0, -2))), options);
  const request = { ...REQUESTS.anthropic, tools: [{ name: "write", input_schema: {} }] };
  let received = "";
  const reading = (async () => {
    for await (const bytes of (await post("/p/local/messages", request)).body)
      received += Buffer.from(bytes).toString();
  })();
  await vi.waitFor(() => expect(received).toContain("After it."), 10_000);
  expect(received).not.toContain("tool_use");
  server.end(namedSse(...events.slice(-2)));
  await reading;
  expect(received).toContain("out.txt");
});

test("after an error in mid-stream, the text goes on in the same block", async () => {
  const overloaded = namedSse({ type: "error", error: { type: "overloaded_error", message: "Overloaded" } });
  const replies = [stream([textBlock("It is")]) + overloaded, stream([textBlock(" a sample.")], "end_turn")];
  const { gateway } = await replayRig(replies, options);
  const reply = anthropicClient(`${gateway.origin}/p/local`).messages.stream(REQUESTS.anthropic);
  expect((await reply.finalMessage()).content).toEqual([{ type: "text", text: "It is a sample." }]);
});

test("a paused turn goes to the client as it is", async () => {
  const { gateway, requests } = await replayRig([stream([textBlock("Let me search:")], "pause_turn")], options);
  const reply = anthropicClient(`${gateway.origin}/p/local`).messages.stream(REQUESTS.anthropic);
  expect([(await reply.finalMessage()).stop_reason, requests.length]).toEqual(["pause_turn", 1]);
});

test("tokens that were read from the cache or written to it are reported, and translated", async () => {
  const { chat, reported } = await replayRig([stream([WRITE_BLOCK], "tool_use")], options);
  const prompt_tokens_details = { cached_tokens: 100, cache_write_tokens: 20 };
  expect((await chat()).usage).toMatchObject({ prompt_tokens: 129, prompt_tokens_details });
  expect(reported("usage")[0].usage).toEqual({
    inputTokens: 129,
    outputTokens: 5,
    cachedInputTokens: 100,
    cacheWriteTokens: 20,
  });
});

test("a subscription's token is a bearer, and its beta joins the client's", async () => {
  const route = { protocol: "anthropic", key: "sk-ant-oat01-made-up" };
  const { post, requests } = await replayRig([stream([textBlock("Here.")], "end_turn")], { route });
  await (await post("/p/local/messages", REQUESTS.anthropic, { "anthropic-beta": "a" })).text();
  expect(requests[0].headers).toMatchObject({
    authorization: `Bearer ${route.key}`,
    "anthropic-beta": "a,oauth-2025-04-20",
  });
  expect(requests[0].headers).not.toHaveProperty("x-api-key");
});
