import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cleanAddress, exposesKey, isLocal, likelyBaseUrls, ollamaRoot } from "./address.ts";

test.each([
  ["localhost:8080", "http://localhost:8080/v1"],
  [" http://127.0.0.1:8080/ ", "http://127.0.0.1:8080/v1"],
  ["192.168.1.5:8000/v1/", "http://192.168.1.5:8000/v1"],
  ["HTTP://GPU-Box:1234/v1/chat/completions", "http://gpu-box:1234/v1"],
  ["8080", "http://127.0.0.1:8080/v1"],
  [":1234/v1", "http://127.0.0.1:1234/v1"],
  ["http://8080", "http://127.0.0.1:8080/v1"],
  ["gpu-box", "http://gpu-box/v1"],
  ["gpu-box:443", "https://gpu-box/v1"],
  ["[::1]:8080/v1/models", "http://[::1]:8080/v1"],
  ["llm.example.com", "https://llm.example.com/v1"],
  ["llm.example.com/api/paas/v4", "https://llm.example.com/api/paas/v4"],
  ["https://llm.example.com/chat/completions", "https://llm.example.com"],
  ["https://llm.example.com//v1/messages", "https://llm.example.com/v1"],
])("%s is most likely %s", (typed, baseUrl) => expect(likelyBaseUrls(typed, "v1")[0]).toBe(baseUrl));

test.each([
  "",
  "ftp://host/v1",
  "http://",
  "two words",
  "808080",
  "http://me:hunter2@host/v1",
  "https://host/v1?key=hunter2",
])("%j is refused without being quoted", (typed) =>
  expect(() => cleanAddress(typed)).toThrow(/^(?!.*hunter2).*base URL/),
);

test("the ways to type one address give one base URL", async () => {
  const ending = fc.constantFrom("", "/", "/v1", "/v1/", "/v1/chat/completions", "/v1/chat/completions/", "/v1/models");
  await fc.assert(
    fc.property(fc.constantFrom("", "http://"), fc.integer({ min: 1024, max: 8000 }), ending, (scheme, port, end) => {
      expect(likelyBaseUrls(`${scheme}127.0.0.1:${port}${end}`, "v1")[0]).toBe(`http://127.0.0.1:${port}/v1`);
    }),
    { seed: 5 },
  );
});

test.each([
  ["http://127.0.0.1:1", true, false],
  ["http://[::1]", true, false],
  ["http://10.1.2.3", true, true],
  ["http://[fd12::1]", true, true],
  ["https://box.tail1234.ts.net", true, false],
  ["http://172.32.0.1", false, true],
  ["http://localhost.example.com", false, true],
  ["http://127.0.0.1.example.com", false, true],
  ["", false, false],
])("%s: local is %s, and a key is exposed is %s", (url, local, exposed) => {
  expect([isLocal(url), exposesKey(url)]).toEqual([local, exposed]);
});

test.each([
  [undefined, "http://127.0.0.1:11434"],
  [' "host" ', "http://host:11434"],
  ["::1", "http://[::1]:11434"],
  ["[::1]:1234", "http://[::1]:1234"],
  [":1234", "http://127.0.0.1:1234"],
  ["0.0.0.0", "http://127.0.0.1:11434"],
  ["[::]", "http://[::1]:11434"],
  ["host:99999", "http://host:11434"],
  ["http://host", "http://host"],
  ["https://host/ollama/", "https://host/ollama"],
  ["ollama.com", "https://ollama.com"],
  ["two words", undefined],
])("OLLAMA_HOST=%s is %s", (OLLAMA_HOST, root) => expect(ollamaRoot({ OLLAMA_HOST })).toBe(root));
