import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SCRIPTED_MODEL } from "@aos/scripted";
import { execa } from "execa";
import { beforeEach, expect, test } from "vitest";
import { KEY } from "../support/sandbox.ts";
import { FINISHED, httpError, useSandbox } from "../support/turns.ts";

const box = useSandbox("pi");
const own = (path: string) => join(box.home, ".pi/agent", path);
const lastBody = () => box.server.requests.at(-1)!.body;

function configure(model: object, provider: object = {}, name = "local") {
  const models = [{ id: SCRIPTED_MODEL, contextWindow: 65_536, maxTokens: 8192, ...model }];
  const entry = { baseUrl: box.server.baseUrl, api: "openai-completions", apiKey: KEY, models, ...provider };
  box.write(own("models.json"), { providers: { [name]: entry } });
}

beforeEach(() => {
  configure({});
  box.write(own("settings.json"), {});
  box.write(own("auth.json"), {});
});

test("the request is bare Pi's, but for the search tools, and no larger", async () => {
  configure(
    { reasoning: true, samplingParams: { top_k: 20 } },
    { compat: { maxTokensField: "max_tokens", thinkingFormat: "qwen" } },
  );
  box.play(FINISHED);
  await execa("pi", ["-p", "--no-session", "Do the task."], {
    cwd: box.project,
    env: box.env,
    extendEnv: false,
    stdin: "ignore",
  });
  const bare = lastBody();
  await box.run();
  expect({ ...lastBody(), messages: [], tools: [] }).toEqual({ ...bare, messages: [], tools: [] });
  expect(box.offered()).toEqual([...box.offered(0), "ls", "find", "grep"]);
  expect(JSON.stringify(lastBody()).length).toBeLessThan(JSON.stringify(bare).length * 1.05);
});

test("a vendor's quirks are guessed from the real address", async () => {
  // Pi looks for the vendor's name anywhere in the address.
  await using vendor = createServer((incoming, outgoing) => {
    const url = box.server.baseUrl + incoming.url!.replace("/deepseek.com/v1", "");
    incoming.pipe(
      request(url, { method: incoming.method }, (reply) =>
        reply.pipe(outgoing.writeHead(reply.statusCode!, reply.headers)),
      ),
    );
  });
  await once(vendor.listen(0, "127.0.0.1"), "listening");
  configure(
    { reasoning: true },
    { baseUrl: `http://127.0.0.1:${(vendor.address() as AddressInfo).port}/deepseek.com/v1` },
  );
  box.play(FINISHED);
  await box.run();
  expect(lastBody()).toMatchObject({ max_tokens: 8192, thinking: { type: "enabled" } });
});

test("a model of Pi's own catalog keeps what Pi knows of it", async () => {
  box.write(own("models.json"), {
    providers: { deepseek: { baseUrl: box.server.baseUrl, apiKey: KEY, modelOverrides: { "deepseek-v4-pro": {} } } },
  });
  box.play(FINISHED);
  expect((await box.run("--model", "deepseek/deepseek-v4-pro")).last.outcome).toBe("done");
  expect(lastBody()).toMatchObject({ thinking: { type: "enabled" } });
});

test("Pi's own retries and time limits are off behind the gateway", async () => {
  box.write(own("settings.json"), {
    httpIdleTimeoutMs: 50,
    retry: { baseDelayMs: 1, provider: { maxRetries: 2, timeoutMs: 50 } },
  });
  box.play(() => sleep(1500, FINISHED));
  expect((await box.run()).last.outcome).toBe("done");
  box.play(httpError(503, "service unavailable"));
  expect((await box.run()).last.reason).toBe("error");
  expect(box.server.requests).toHaveLength(4);
});

test("a model that Pi reaches itself keeps its address, its key and Pi's retries", async () => {
  box.write(own("settings.json"), { retry: { baseDelayMs: 1, maxRetries: 1 } });
  configure({}, { api: "mistral-conversations", baseUrl: new URL(box.server.baseUrl).origin }, "direct");
  box.play(httpError(503, "service unavailable"), FINISHED);
  const { last } = await box.run("--model", `direct/${SCRIPTED_MODEL}`);
  expect(last).toMatchObject({ outcome: "done", usage: { inputTokens: 100, outputTokens: 10 } });
  expect(box.server.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${KEY}`, `Bearer ${KEY}`]);
});

test("a changed model is live on the next message, with the history whole", async () => {
  box.play({ text: "First answer." }, FINISHED);
  await box.run();
  configure({ id: "newer", maxTokens: 777 });
  await box.run("--continue", "--model", "local/newer");
  expect(lastBody()).toMatchObject({ model: "newer", max_tokens: 777 });
  expect(box.sent()).toContain("First answer.");
});

test.each([4096, 8192, 16_384])("a window of %i tokens gets limits that fit it", async (contextWindow) => {
  configure({ contextWindow });
  box.write("long.txt", Array.from({ length: 1500 }, (_, line) => `line ${line + 1} of a long file`).join("\n"));
  box.play((call) => ({ calls: [call.read("long.txt")] }), FINISHED);
  expect((await box.run()).last.outcome).toBe("done");
  expect(box.server.requests.map(({ body }) => body.max_tokens)).toEqual([contextWindow / 4, contextWindow / 4]);
  const [, shown, next] = /line (\d+) of a long file\n\n.*offset=(\d+)/.exec(box.told()!)!;
  expect(Number(next)).toBe(Number(shown) + 1);
  expect(box.told()!.length).toBeLessThan(contextWindow + 100);
});
