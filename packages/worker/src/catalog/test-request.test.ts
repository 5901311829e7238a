import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { corruptions, forAll, textOf } from "../../../../test/support/fuzz.ts";
import { startScriptedServer } from "../../../scripted/src/index.ts";
import { readTestReply, testRequest } from "./test-request.ts";

const words = textOf("read_file", '{"name":"read_file","arguments":{}}', '"text":', "\\", "\n");

test.each(["openai", "openai-responses", "anthropic", "google"] as const)(
  "over %s, the test's reply gives its text, and a call only if the model made the one that was asked for",
  async (protocol) => {
    const server = await startScriptedServer(() => ({}));
    onTestFinished(() => server.close());
    const request = testRequest(protocol, "scripted");
    const replies = fc.record({ text: words, path: words, name: fc.constantFrom("read_file", "write_file", "") });
    await forAll(
      replies,
      async ({ text, path, name }) => {
        server.play(() => ({ text, calls: name ? [{ name, arguments: { path } }] : [] }));
        const response = await fetch(server.baseUrl + request.path, {
          method: "POST",
          body: JSON.stringify(request.body),
        });
        expect(server.requests[0].body.tools).toMatchObject([{ function: { name: "read_file" } }]);
        const call = name === "read_file" ? `read_file ${JSON.stringify({ path })}` : undefined;
        expect(readTestReply(await response.text())).toEqual({ text, call });
      },
      30,
    );
  },
);

test("a damaged reply gives a call only where it names the tool", () => {
  const call = { function: { name: "read_file", arguments: '{"path":"README.md"}' } };
  return forAll(corruptions({ choices: [{ message: { content: "Sure.", tool_calls: [call] } }] }), (reply) => {
    const json = JSON.stringify(reply);
    const read = readTestReply(json);
    expect(read?.text).toBeTypeOf("string");
    expect(read?.call === undefined || json.includes('"name":"read_file"')).toBe(true);
  });
});

test.each(["", "<html>", '{"choices":[', "[".repeat(100_000) + "]".repeat(100_000)])(
  "what cannot be read is no reply (%#)",
  (text) => expect(readTestReply(text)).toBeUndefined(),
);
