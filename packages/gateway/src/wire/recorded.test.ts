import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { rawRig } from "../../test/rig.ts";

async function replay(file, protocol) {
  const bytes = readFileSync(new URL(`../../../../fixtures/streams/${file}`, import.meta.url));
  const bodies = [];
  const answer = async (response, _index, request) => {
    bodies.push(await json(request));
    response.end(bytes);
  };
  const { chat, reported } = await rawRig(answer, { route: { protocol, contextWindow: 1024 } });
  return { ...(await chat()), reported, bodies };
}

describe.each([
  ["llama.cpp", "sse", "openai"],
  ["ollama", "ndjson", "ollama"],
])("a recorded stream of %s", (server, extension, protocol) => {
  const play = (name) => replay(`${server}/${name}.${extension}`, protocol);

  test("with text", async () => {
    const { text, finish, reported } = await play("text");
    expect([text, finish]).toEqual([expect.stringMatching(/^The capital of France is Paris.*\.$/), "stop"]);
    expect(reported("usage")).toMatchObject([{ usage: { inputTokens: 21 } }]);
  });

  test("with a call", async () => {
    const { calls, finish, reported } = await play("call");
    expect([calls, finish, reported("repair")]).toEqual([
      [{ name: "read", arguments: { path: "notes.txt" } }],
      "tool_calls",
      [],
    ]);
  });

  test("that meets the output limit", async () => {
    expect(await play("length")).toMatchObject({ text: "Once upon a time, there lived a", finish: "length" });
  });

  test("that fills the window", async () => {
    expect((await play("full-window")).error).toMatchObject({ code: "context_length_exceeded" });
  });
});

test("a model is told that Ollama may have swallowed its call", async () => {
  const { error, bodies } = await replay("ollama/swallowed-call.ndjson", "ollama");
  expect([error.code, bodies[1].messages.at(-1).content]).toEqual([
    "empty",
    expect.stringContaining("If you wrote a tool call"),
  ]);
});
