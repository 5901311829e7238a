import { describe, expect, test } from "vitest";
import { anthropicClient, openAiClient } from "../../test/clients.ts";
import { ASK, delta, KEY, namedSse, replayRig, sse, TOKEN } from "../../test/rig.ts";
import { anthropicEvents, callBlock, REQUESTS, responsesEvents, textBlock } from "../../test/samples.ts";

// Where both sides speak one protocol and nothing needs mending, the gateway changes nothing.

const citation = { type: "web_search_result_location", url: "https://example.com", cited_text: "Hello" };
const message = (id, phase, text, annotations = []) => ({
  id,
  type: "message",
  role: "assistant",
  status: "completed",
  phase,
  content: [{ type: "output_text", text, annotations }],
});
const head = { id: "gen-1", object: "chat.completion.chunk", created: 1, model: "m-2027", system_fingerprint: "fp" };
const readCall = { name: "read", arguments: '{"path":"a.txt"}' };
const usage = { prompt_tokens: 9, completion_tokens: 5, total_tokens: 14, cost: 0.1 };
const googleParts = [
  { text: "Hm. <tool_call>", thought: true, thoughtSignature: "YQ==" },
  { executableCode: { code: "1" } },
  { text: "Here." },
  { functionCall: { name: "read", args: { path: "a.txt" } }, thoughtSignature: "Yg==" },
];

/** By protocol: its path, a stream, and how the vendor's client reads a reply from an address. */
const PROTOCOLS = {
  openai: [
    "/chat/completions",
    sse(
      ...[
        delta({
          role: "assistant",
          reasoning: "Hm.",
          reasoning_details: [{ type: "reasoning.text", signature: "c2ln" }],
        }),
        delta({ content: "Here." }),
        delta({ tool_calls: [{ index: 0, id: "z", type: "function", function: readCall, extra_content: { a: 1 } }] }),
        { choices: [{ index: 0, delta: {}, finish_reason: "tool_calls", native_finish_reason: "tool_use" }] },
        { choices: [], usage, timings: { predicted_ms: 3 } },
      ].map((chunk) => ({ ...head, ...chunk })),
      "[DONE]",
    ),
    (origin) =>
      openAiClient(origin)
        .chat.completions.stream({ ...ASK, model: "m", stream_options: { include_usage: true } })
        .finalChatCompletion(),
  ],
  anthropic: [
    "/messages?beta=true",
    namedSse(
      ...anthropicEvents(
        [
          [
            { type: "thinking", thinking: "", signature: "" },
            { type: "thinking_delta", thinking: 'Hm.\n<tool_call>{"name":"read"' },
            { type: "signature_delta", signature: "c2ln" },
          ],
          [{ type: "redacted_thinking", data: "xyz" }],
          callBlock("web_search", '{"query":"a"}', "server_tool_use"),
          [{ type: "web_search_tool_result", tool_use_id: "id_web_search", content: [] }],
          textBlock("It says "),
          [...textBlock("Hello."), { type: "citations_delta", citation }],
          callBlock("read", '{"path":"a.txt"}'),
        ],
        "tool_use",
      ),
    ),
    (origin) => anthropicClient(origin).messages.stream(REQUESTS.anthropic).finalMessage(),
  ],
  "openai-responses": [
    "/responses",
    namedSse(
      ...responsesEvents([
        { id: "rs_2", type: "reasoning", summary: [{ type: "summary_text", text: "Hm." }], encrypted_content: "xyz" },
        { id: "ws_2", type: "web_search_call", status: "completed" },
        message("msg_2", "commentary", "I found this page.", [{ type: "url_citation", url: "https://example.com" }]),
        message("msg_3", "final_answer", "It is the one."),
        { id: "fc_2", type: "function_call", status: "completed", call_id: "x", ...readCall },
        { id: "ctc_2", type: "custom_tool_call", status: "completed", call_id: "y", name: "patch", input: "***" },
        {
          id: "fc_3",
          type: "function_call",
          status: "completed",
          call_id: "z",
          namespace: "agents",
          name: "spawn",
          arguments: "{}",
        },
        { id: "lsh_2", type: "local_shell_call", status: "completed", call_id: "w", action: {} },
      ]),
    ),
    (origin) => openAiClient(origin).responses.stream(REQUESTS["openai-responses"]).finalResponse(),
  ],
  google: [
    "/models/m:streamGenerateContent?alt=sse",
    sse(...googleParts.map((part) => ({ responseId: "r", candidates: [{ content: { parts: [part] } }] })), {
      responseId: "r",
      candidates: [{ index: 0, finishReason: "STOP", groundingMetadata: {} }],
      usageMetadata: { promptTokenCount: 9, candidatesTokenCount: 2, thoughtsTokenCount: 3 },
    }),
    async (origin) => {
      const init = { method: "POST", headers: { "x-goog-api-key": TOKEN }, body: JSON.stringify(REQUESTS.google) };
      const text = await (await fetch(`${origin}/models/m:streamGenerateContent`, init)).text();
      const chunks = text.match(/(?<=^data: ).*/gm).map((data) => JSON.parse(data));
      const { candidates, ...last } = chunks.at(-1);
      const parts = chunks.flatMap((chunk) => chunk.candidates[0].content?.parts ?? []);
      return { ...last, ...candidates[0], content: parts };
    },
  ],
};

describe.each(Object.keys(PROTOCOLS))("%s", (protocol) => {
  const [path, stream, read] = PROTOCOLS[protocol];
  const start = () => replayRig([stream], { route: { protocol } });

  test("the server gets the client's body and headers, with the key for the token", async () => {
    const { post, requests } = await start();
    const headers = { "x-session-affinity": "s1", session_id: "s1", "user-agent": "pi", "anthropic-beta": "a,b" };
    await (await post(`/p/local${path}`, REQUESTS[protocol], { ...headers, "x-api-key": TOKEN, cookie: TOKEN })).text();
    expect(requests).toEqual([{ url: path, body: REQUESTS[protocol], headers: expect.objectContaining(headers) }]);
    expect(JSON.stringify(requests)).toContain(KEY);
    expect(JSON.stringify(requests)).not.toContain(TOKEN);
  });

  test("the client gets the server's reply", async () => {
    const { gateway, client, reported } = await start();
    const { baseUrl } = await client.route("local", "m");
    expect(await read(`${gateway.origin}/p/local`)).toEqual(await read(baseUrl));
    expect(reported("repair")).toEqual([]);
  });
});
