import { asHermesText } from "@aos/scripted";
import { describe, expect, test } from "vitest";
import { CLIENTS } from "../../test/clients.ts";
import { httpError, rig, WRITE } from "../../test/rig.ts";

const SERVERS = ["openai", "ollama", "anthropic", "openai-responses", "google"];
const PAIRS = Object.keys(CLIENTS).flatMap((client) => SERVERS.map((server) => [client, server]));

const READ = { name: "read", arguments: { path: "a.txt" } };
const OTHER = { name: "write", arguments: { path: "half.txt", content: "hal" } };
const GOOD = { calls: [WRITE] };

/** What the server does with each request, and what the client gets of it. */
const MENDED = {
  "a call written as text": [[{ text: `Here.\n${asHermesText(WRITE)}` }], "Here.", [WRITE]],
  "a wrong tool name": [[{ calls: [{ ...WRITE, name: "Write" }] }], "", [WRITE]],
  "a 500": [[httpError(500, "Oops"), GOOD], "", [WRITE]],
  "a stream that breaks in its text": [
    [{ text: "It is a", cut: "reset" }, { text: " sample." }],
    "It is a sample.",
    [],
  ],
  "a stream that breaks after a call": [[{ calls: [OTHER], cut: "close" }, GOOD], "", [WRITE]],
  "a call at the output limit": [[{ calls: [OTHER], finish: "length" }, GOOD], "", [WRITE]],
  "a promise": [
    [
      { reasoning: "Hm.", text: "Let me write it:" },
      { reasoning: "So.", ...GOOD },
    ],
    "Let me write it:",
    [WRITE],
  ],
  "an empty reply": [[{}, { text: "It is there." }], "It is there.", []],
};

describe.each(PAIRS)("a client of %s and a server of %s", (client, protocol) => {
  test.each([true, false])("hold a conversation with two calls (streamed: %s)", async (stream) => {
    const script = [{ reasoning: "Hm.", text: "Two things.", calls: [READ, WRITE] }, { text: "It is there." }];
    const { gateway, sent, reported } = await rig(script, { route: { protocol } });
    const conversation = CLIENTS[client](gateway.origin, stream);
    expect(await conversation.ask()).toEqual({ text: "Two things.", calls: [READ, WRITE], tokens: [100, 10] });
    conversation.answer("Fine.");
    expect(await conversation.ask()).toMatchObject({ text: "It is there.", calls: [] });

    const { messages, tools } = sent(1);
    const calls = messages.flatMap(({ tool_calls = [] }) => tool_calls);
    const results = messages.filter(({ role }) => role === "tool");
    expect(tools.map((tool) => tool.function.parameters.required)).toEqual([["path"], ["path", "content"]]);
    expect(calls.map((call) => JSON.parse(call.function.arguments))).toEqual([READ.arguments, WRITE.arguments]);
    expect(results).toMatchObject(
      calls.map(({ id }) => ({ tool_call_id: id, content: expect.stringContaining("Fine.") })),
    );
    expect(messages.map(({ content }) => content)).toEqual(expect.arrayContaining(["Write the file.", "Two things."]));
    expect(reported("repair")).toEqual([]);
  });

  test.each(Object.keys(MENDED))("get past %s", async (fault) => {
    const [script, text, calls] = MENDED[fault];
    const { gateway, server, requests } = await rig([], { route: { protocol } });
    for (const stream of [true, false]) {
      server.play(({ index }) => script[index]);
      const reply = await CLIENTS[client](gateway.origin, stream).ask();
      expect([reply.text.trim(), reply.calls, requests.length]).toEqual([text, calls, script.length]);
      const [first, last] = [requests[0], requests.at(-1)].map(({ body }) => body.messages);
      expect(last.slice(0, first.length)).toEqual(first);
    }
  });

  test("end in the client's own kind of error", async () => {
    const { gateway, requests } = await rig([httpError(401, "Invalid API key")], { route: { protocol } });
    const error = { status: 401, message: expect.stringContaining("rejected the key") };
    await expect(CLIENTS[client](gateway.origin, true).ask()).rejects.toMatchObject(error);
    expect(requests).toHaveLength(1);
  });
});
