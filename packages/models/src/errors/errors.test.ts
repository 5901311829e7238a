import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { classifyNetworkError, classifyResponse, explainError } from "./index.ts";
import { retryAfterMs } from "./retry-after.ts";

const recorded = readFileSync(new URL("../../../../fixtures/server-errors.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const local = { provider: "local", model: "qwen", baseUrl: "http://127.0.0.1:8080/v1" };
const find = (words) => classifyResponse(recorded.find(({ body }) => body.includes(words)));

describe("classifying", () => {
  test.each(recorded)("$server $status is $kind (%#)", ({ status, body, kind }) => {
    expect(classifyResponse({ status, body })).toMatchObject({
      kind,
      retryable: ["transient", "rate_limit"].includes(kind),
    });
  });

  test.each([
    [502, "<html>Bad Gateway</html>", "transient"],
    [529, '{"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}', "transient"],
    [403, "", "auth"],
    [422, '{"detail":[{"msg":"field required"}]}', "bad_request"],
    [200, '{"error":{"code":402,"message":"Pay first"}}', "no_credit"],
    [400, '[{"error":{"message":"The input token count (9) exceeds the maximum"}}]', "overflow"],
    [500, '{"error":"error parsing tool call: raw=\'prompt is too long\'"}', "bad_tool_call"],
  ])("%i %s is %s", (status, body, kind) => {
    expect(classifyResponse({ status, body }).kind).toBe(kind);
  });

  test("reads llama.cpp's error where Ollama passes it on as text", () => {
    const inner = recorded.find(({ body }) => body.includes("n_prompt_tokens")).body;
    const error = classifyResponse({ status: 400, body: JSON.stringify({ error: inner }) });
    expect(error).toMatchObject({ contextWindow: 1024, message: expect.stringMatching(/^request \(3023/) });
  });

  test.each([
    ["at least 3073", 4096],
    ["keep the first", 32768],
    ["n_keep", 7424],
    ["Limit 6000, Requested", undefined],
  ])("finds the window in %s", (words, size) => expect(find(words).contextWindow).toBe(size));

  test("x-should-retry overrides the status", () => {
    expect(classifyResponse({ status: 500, body: "", headers: { "x-should-retry": "false" } }).retryable).toBe(false);
  });
});

test.each([
  [{ "retry-after-ms": "250", "retry-after": "9" }, "", 250],
  [{ "retry-after": "3" }, "", 3000],
  [{ "retry-after": "Thu, 01 Jan 1970 00:00:07 GMT" }, "", 7000],
  [{}, '{"retryDelay": "37s"}', 37_000],
  [{}, "Please try again in 9m38.016s.", 578_016],
  [{}, "Please try again in 120ms", 120],
  [{ "retry-after": "soon" }, "", undefined],
])("the wait in %j %s is %s", (headers, body, wait) => {
  expect(retryAfterMs({ status: 429, headers, body }, 0)).toBe(wait);
});

describe("explaining", () => {
  test.each([
    ["requires --jinja", "Start llama-server with --jinja."],
    ["auto-tool-choice", "--enable-auto-tool-choice --tool-call-parser hermes (or qwen3_coder"],
    ["does not support tools", "a model with tool support"],
    ["does not support tools", "aos models set local/qwen --tools-in-prompt"],
    ["more system memory", "smaller model"],
  ])("%s names its fix", (words, fix) => expect(explainError(find(words), local)).toContain(fix));

  test("a server that is down is named with its address, but not its password", () => {
    const error = classifyNetworkError(Object.assign(new Error("connect"), { code: "ECONNREFUSED" }));
    expect(explainError(error, { ...local, baseUrl: "http://me:secret@127.0.0.1:8080/v1" })).toBe(
      "The server of local at http://127.0.0.1:8080/v1 is not answering (ECONNREFUSED). Start it, or check the address.",
    );
  });

  test.each([
    ["darwin", "EHOSTUNREACH", true],
    ["darwin", "ECONNREFUSED", false],
    ["linux", "EHOSTUNREACH", false],
  ])("on %s, whether %s points to the Local Network setting is %s", (platform, code, isNamed) => {
    using _platform = vi.spyOn(process, "platform", "get").mockReturnValue(platform);
    const error = classifyNetworkError(Object.assign(new Error("connect"), { code, syscall: "connect" }));
    expect(explainError(error, local).includes("Privacy & Security > Local Network")).toBe(isNamed);
  });

  test("a 401 after a withheld key gives the rule and the way out", () => {
    expect(explainError(find("Unauthorized"), { ...local, keyWithheld: true })).toMatch(
      /plain http.*https.*SSH tunnel/,
    );
  });

  test("no part of an echoed key survives the shortening", () => {
    const key = "sk-0123456789abcdef0123456789";
    const error = classifyResponse({ status: 401, body: `${"x".repeat(285)} ${key}` });
    expect(explainError(error, { ...local, key })).not.toContain("sk-01");
  });
});

test("a spent quota is no rate limit, also without OpenAI's code", () => {
  const body = JSON.stringify({ error: { message: "You exceeded your current quota, please check your plan." } });
  expect(classifyResponse({ status: 429, body }).kind).toBe("no_credit");
});
