import { realpathSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";
import { piManifest } from "@aos/protocol/agents";
import { expect, test } from "vitest";
import { classifyResponse } from "./index.ts";

const classify = (message: string, status = 400) =>
  classifyResponse({ status, body: JSON.stringify({ error: { message } }) });

/** Each wording, with the window that it names. */
const OVERFLOWS: [string, number?][] = [
  ["The input (42000 tokens) is longer than the model's context length (40960 tokens).", 40_960],
  ["Input length (9000 tokens) exceeds the maximum allowed length (8186 tokens).", 8186],
  ["Multimodal prompt is too long after expanding multimodal tokens."],
  ["The decoder prompt (length 5951) is longer than the maximum model length of 4096.", 4096],
  [
    "You passed 8193 input tokens and requested 0 output tokens. However, the model's context length is only 8192 tokens",
    8192,
  ],
  [
    "This model's maximum context length is 4096 tokens. However, your prompt contains 5000 input tokens, which exceeds this limit even without any output tokens.",
    4096,
  ],
  ["Prompt too long"],
  ["Prompt exceeds max length"],
  ["model_context_window_exceeded"],
  ["invalid params, context window exceeds limit (2013)"],
  ["prompt is too long: 210000 tokens > 200000 maximum", 200_000],
  ["request_too_large"],
  ["Request Entity Too Large"],
  ["decoded body exceeds 50331648 bytes"],
  ["Input is too long for requested model."],
  ["Your input exceeds the context window of this model."],
  ["Input length (9000) exceeds model's maximum context length (8192).", 8192],
  ["Requested token count exceeds the model's maximum context length of 131,072 tokens", 131_072],
  ["Context Window exceeded for given call."],
  ["The input token count (9) exceeds the maximum number of tokens allowed (8)"],
  ["This model's maximum prompt length is 131072 but the request contains 140000 tokens", 131_072],
  ["Please reduce the length of the messages or completion."],
  ["Input length 9000 exceeds the maximum allowed input length of 8,192 tokens.", 8192],
  ["prompt token count of 9000 exceeds the limit of 8192"],
  ["the request exceeds the available context size, try increasing it"],
  ["input (9000 tokens) is larger than the max context size (8192 tokens)"],
  ["The number of tokens to keep from the initial prompt is greater than the context length"],
  ["Your request exceeded model token limit: 262144"],
  ["Prompt contains 9000 tokens, too large for model with 8192 maximum context length"],
  ["Prompt has 9,000 tokens, but the configured context size is 8,192 tokens", 8192],
  ["prompt too long; exceeded max context length by 12 tokens"],
  ["Range of input length should be [1, 204800]"],
  ["context_length_exceeded"],
  ["Too many tokens in the request"],
  ["Token limit exceeded"],
  ["413 Request Entity Too Large"],
];

test.each(OVERFLOWS)("%s is an overflow, as a refusal and in a stream", (message, contextWindow) => {
  for (const status of [400, 500, 200])
    expect(classify(message, status)).toMatchObject({ kind: "overflow", cause: undefined, contextWindow });
});

test("the overflows above cover every wording that Pi knows", async () => {
  const library = dirname(findPackageJSON("@earendil-works/pi-ai", realpathSync(piManifest())));
  const { getOverflowPatterns } = await import(join(library, "dist/utils/overflow.js"));
  const patterns: RegExp[] = getOverflowPatterns();
  expect(patterns.length).toBeGreaterThan(20);
  expect(patterns.filter((pattern) => !OVERFLOWS.some(([message]) => pattern.test(message)))).toEqual([]);
});

test.each([
  [429, "Tokens per minute limit exceeded - too many tokens processed."],
  [400, "ThrottlingException: Too many tokens, please wait before trying again."],
  [200, "Rate limit: your usage exceeds the limit of 60 a minute"],
])("%i %s is a limit on the rate, not an overflow", (status, message) => {
  expect(classify(message, status).kind).toBe("rate_limit");
});

const CAUSES = {
  output_counted: [
    "You passed 1193 input tokens and requested 7000 output tokens. However, the model's context length is only 8192 tokens",
    "This model's maximum context length is 6048 tokens. However, you requested 6616 tokens (568 in the messages, 6048 in the completion).",
    "Requested token count exceeds the model's maximum context length of 8192 tokens. You requested a total of 9000 tokens: 5000 tokens from the input messages and 4000 tokens for the completion.",
    "input length and `max_tokens` exceed context limit: 190000 + 32000 > 200000",
  ],
  output_limit: [
    "max_completion_tokens is too large: 32000.This model supports at most 8192 completion tokens.",
    "max_tokens=32000 cannot be greater than max_model_len=8192. Please request fewer output tokens.",
    "Invalid max_tokens value, the valid range of max_tokens is [1, 8192]",
    "max_tokens: 128000 > 64000, which is the maximum allowed number of output tokens",
    "`max_tokens` must be less than or equal to `8192`",
  ],
  images: [
    "Failed to deserialize the JSON body into the target type: messages[3]: unknown variant `image_url`, expected `text`",
    "No endpoints found that support image input",
    "Invalid content type. image_url is only supported by certain models.",
    "At most 0 image(s) may be provided in one prompt.",
    "qwen is not a multimodal model",
    "Image inputs are not supported by this model.",
    "Image input modality is not enabled for this model",
    "Content type 'image_url' is not supported by selected model.",
    "Model does not support images. Please use a model that does.",
    "Vision add-on is not loaded, but images were provided for processing",
    "this model is missing data required for image input",
    "Multimodal data provided, but model does not support multimodal requests.",
    "messages[1].content must be a string",
    "messages.content.type is invalid, allowed values: ['text']",
  ],
  bad_image: [
    "Could not process image",
    "messages.11.content.8.image.source.base64.data: Image format image/png not supported",
    "image exceeds 5 MB maximum: 6000000 bytes > 5242880 bytes",
    "You uploaded an unsupported image.",
    "The image data you provided does not represent a valid image.",
    "Unable to process input image.",
    "Failed to load image or audio file",
    "At most 1 image(s) may be provided in one prompt.",
  ],
};

test.each(Object.entries(CAUSES).flatMap(([cause, messages]) => messages.map((message) => [message, cause])))(
  "%s has the cause %s",
  (message, cause) => expect(classify(message, 500)).toMatchObject({ cause, retryable: false }),
);

test.each([
  "XML syntax error on line 8: element <function> closed by </parameter>",
  "expected element type <function> but have <parameter>",
  "EOF",
  'unexpected tokens remaining in message header: Some("to=functions.read")',
  "Unexpected token 12606 while expecting start token 200006",
  "The model produced output that does not match the expected peg-native format",
])("%s comes from the server's call parser", (message) => {
  expect(classify(message, 500)).toMatchObject({ kind: "bad_tool_call", retryable: false });
});

test("a runner that died is not taken for a parser", () => {
  expect(classify("an error was encountered while running the model: unexpected EOF", 500).kind).toBe("transient");
});

test("a 400 with no body is an overflow only at Cerebras", () => {
  const kinds = ["cerebras", "groq"].map((provider) => classifyResponse({ status: 400, body: "", provider }).kind);
  expect(kinds).toEqual(["overflow", "bad_request"]);
});
