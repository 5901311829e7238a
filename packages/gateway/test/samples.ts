// Requests and streams in each protocol, with many fields that mean nothing to the gateway.

const PIXEL = "iVBORw0KGgo=";
const IMAGE_URL = `data:image/png;base64,${PIXEL}`;
const cache_control = { type: "ephemeral" };
const schema = { type: "object", properties: { path: { type: "string" } }, required: ["path"] };
const args = '{ "path": "a.txt" }';

export const REQUESTS = {
  openai: {
    model: "m",
    messages: [
      { role: "developer", content: [{ type: "text", text: "Be brief.", cache_control }] },
      { role: "user", name: "ann", content: "Read a.txt." },
      {
        role: "user",
        content: [
          { type: "image_url", image_url: { url: IMAGE_URL, detail: "low" } },
          { type: "file", file: {} },
        ],
      },
      {
        role: "assistant",
        content: null,
        reasoning_content: "",
        reasoning_details: [{ type: "reasoning.text", text: "Hm.", signature: "c2ln" }],
        tool_calls: [
          { id: "a", type: "function", function: { name: "read", arguments: args }, extra_content: { google: {} } },
          { id: "b", type: "custom", custom: { name: "patch", input: "*** Begin" } },
        ],
      },
      { role: "tool", tool_call_id: "a", name: "read", content: [{ type: "text", text: "Hello", cache_control }] },
      { role: "tool", tool_call_id: "b", content: "" },
      { role: "system", tools: [{ type: "function", function: { name: "late" } }] },
      { role: "assistant", content: "", tool_calls: [] },
    ],
    tools: [
      { type: "function", function: { name: "read", parameters: schema, strict: true }, cache_control },
      { type: "custom", custom: { name: "patch", format: { type: "text" } } },
    ],
    tool_choice: { type: "allowed_tools", allowed_tools: { mode: "auto", tools: [] } },
    stream: true,
    stream_options: { include_usage: true },
    max_completion_tokens: 2000,
    temperature: null,
    stop: "END",
    chat_template_kwargs: { enable_thinking: true },
  },

  anthropic: {
    model: "m",
    system: [
      { type: "text", text: "x-anthropic-billing-header: cc_version=2.1; cch=1f;" },
      { type: "text", text: "Be brief.", cache_control },
    ],
    messages: [
      { role: "user", content: "Read a.txt." },
      { role: "user", content: [{ type: "document", source: { type: "base64", data: "JVBER" } }] },
      {
        role: "assistant",
        content: [
          { type: "thinking", thinking: "Hm.", signature: "c2ln" },
          { type: "redacted_thinking", data: "xyz" },
          { type: "tool_use", id: "a", name: "read", input: { path: "a.txt" }, caller: { type: "direct" } },
        ],
      },
      {
        role: "user",
        content: [
          {
            type: "tool_result",
            tool_use_id: "a",
            is_error: false,
            content: [
              { type: "text", text: "Hello" },
              { type: "image", source: { type: "base64", media_type: "image/png", data: PIXEL } },
            ],
          },
          { type: "text", text: "Go on.", cache_control },
        ],
      },
      { role: "system", content: "It is late." },
    ],
    tools: [
      { name: "read", input_schema: schema, defer_loading: true },
      { type: "web_search_20250305", name: "web_search" },
    ],
    tool_choice: { type: "auto", disable_parallel_tool_use: true },
    max_tokens: 2000,
    thinking: { type: "adaptive" },
    output_config: { effort: "high" },
    context_management: { edits: [] },
    stream: true,
  },

  "openai-responses": {
    model: "m",
    instructions: "Be brief.",
    input: [
      { role: "user", content: "Read a.txt." },
      {
        type: "message",
        role: "user",
        content: [{ type: "input_image", image_url: IMAGE_URL }, { type: "input_file" }],
      },
      { type: "reasoning", id: "rs_1", summary: [], encrypted_content: "xyz" },
      { type: "web_search_call", id: "ws_1", status: "completed" },
      {
        type: "message",
        id: "msg_1",
        role: "assistant",
        phase: "commentary",
        content: [{ type: "output_text", text: "So." }],
      },
      { type: "function_call", id: "fc_1", call_id: "a", name: "read", arguments: args },
      { type: "custom_tool_call", call_id: "b", name: "patch", input: "*** Begin" },
      { type: "function_call", call_id: "c", namespace: "agents", name: "spawn", arguments: "{}" },
      { type: "function_call_output", call_id: "a", output: [{ type: "input_text", text: "Hello" }] },
      { type: "custom_tool_call_output", call_id: "b", output: "" },
      { type: "function_call_output", call_id: "c", output: "Started." },
    ],
    tools: [
      { type: "function", name: "read", parameters: schema, strict: false },
      { type: "custom", name: "patch", format: { type: "text" } },
      { type: "namespace", name: "agents", description: "Helpers.", tools: [{ type: "function", name: "spawn" }] },
      { type: "web_search", external_web_access: false },
    ],
    max_output_tokens: 2000,
    reasoning: { effort: "low", summary: "auto" },
    text: { verbosity: "low" },
    include: ["reasoning.encrypted_content"],
    store: false,
    stream: true,
  },

  google: {
    systemInstruction: { role: "user", parts: [{ text: "Be brief." }] },
    contents: [
      { parts: [{ text: "Read a.txt." }, { inlineData: { mimeType: "image/png", data: PIXEL } }, { fileData: {} }] },
      {
        role: "model",
        parts: [
          { text: "Hm.", thought: true },
          { functionCall: { name: "read", args: { path: "a.txt" } }, thoughtSignature: "c2ln" },
        ],
      },
      { role: "user", parts: [{ functionResponse: { name: "read", response: { name: "read", content: "Hello" } } }] },
      { role: "user", parts: [{ text: "Go on." }] },
    ],
    tools: [{ functionDeclarations: [{ name: "read", parameters: schema }] }, { googleSearch: {} }],
    toolConfig: { functionCallingConfig: { mode: "VALIDATED" } },
    generationConfig: { maxOutputTokens: 2000, thinkingConfig: { includeThoughts: true, thinkingLevel: "HIGH" } },
    safetySettings: [],
  },
};

/** Anthropic's events for these blocks, each given as its start and its deltas. Without a reason the stream breaks. */
export function anthropicEvents(blocks, stop_reason) {
  const usage = { input_tokens: 9, cache_read_input_tokens: 100, cache_creation_input_tokens: 20, output_tokens: 1 };
  const message = { id: "msg_1", type: "message", role: "assistant", model: "m-2027", content: [], usage };
  const events = blocks.flatMap(([content_block, ...deltas], index) => [
    { type: "content_block_start", index, content_block },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ]);
  const delta = { stop_reason, stop_sequence: null };
  const closing = [{ type: "message_delta", delta, usage: { output_tokens: 5 } }, { type: "message_stop" }];
  return [{ type: "message_start", message }, ...(stop_reason ? [...events, ...closing] : events.slice(0, -1))];
}

export const textBlock = (text) => [
  { type: "text", text: "" },
  { type: "text_delta", text },
];
export const callBlock = (name, partial_json, type = "tool_use") => [
  { type, id: `id_${name}`, name, input: {} },
  { type: "input_json_delta", partial_json },
];

/** The Responses API's events for these finished items. */
export function responsesEvents(output) {
  const usage = { input_tokens: 9, input_tokens_details: { cached_tokens: 4 }, output_tokens: 5, total_tokens: 14 };
  const head = { id: "resp_1", object: "response", created_at: 1, model: "m-2027", service_tier: "flex", error: null };
  const events = output.flatMap((item, output_index) => [
    { type: "response.output_item.added", output_index, item: { ...item, ...(item.content && { content: [] }) } },
    ...(item.content ?? []).flatMap((part, content_index) => [
      {
        type: "response.content_part.added",
        output_index,
        item_id: item.id,
        content_index,
        part: { ...part, text: "" },
      },
      { type: "response.output_text.delta", output_index, item_id: item.id, content_index, delta: part.text },
    ]),
    { type: "response.output_item.done", output_index, item },
  ]);
  return [
    { type: "response.created", response: { ...head, status: "in_progress", output: [] } },
    ...events,
    { type: "response.completed", response: { ...head, status: "completed", incomplete_details: null, output, usage } },
  ];
}
