import { afterAll, beforeAll, expect, test } from "vitest";
import { createSandbox, KEY, MODEL, type Sandbox } from "../support/sandbox.ts";

let box: Sandbox;
beforeAll(async () => {
  box = await createSandbox({ configured: false, models: ["scripted", "org/big:27b", "odd\x1b[2Jname"] });
  await box.aos(["providers", "add", "local", "--base-url", box.server.baseUrl, "--key-stdin"], {
    input: ` ${KEY}\r\n`,
  });
});
afterAll(() => box[Symbol.asyncDispose]());

const printed = async (...args: string[]) => (await box.aos(args)).stdout;

test("a key from standard input reaches the server, and the turn is counted", async () => {
  await box.aos(["run", "--model", MODEL, "Hi"]);
  expect(box.server.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(await printed("usage")).toMatch(/local\/scripted +1 +100 +10 +–/);
  expect(await printed("doctor")).toMatch(/Pi \d.*local\/scripted: 1 turn, 1 request/s);
});

test.each([[[KEY]], [["--key", KEY]], [[`--api-key=${KEY}`]]])(
  "a key in the arguments is refused, and not repeated",
  async (args) => {
    const { stderr, exitCode } = await box.aos(["providers", "add", "openai", ...args]);
    expect([exitCode, stderr.includes(KEY), stderr.includes("--key-stdin")]).toEqual([2, false, true]);
  },
);

test("every setting of a model can be set, read back and cleared", async () => {
  const flags =
    "--context-window 32768 --max-tokens 4096 --temperature 0 --reasoning-effort low --kind llm --price 3,15,0.3";
  await box.aos(["models", "add", "local/org/big:27b", "--role-hint", "Hard bugs"]);
  await box.aos([
    "models",
    "set",
    "local/org/big:27b",
    ...flags.split(" "),
    "--tools",
    "--no-vision",
    "--tools-in-prompt",
  ]);
  const settings = async () => (await box.json(["models"])).last.models.find(({ id }) => id === "org/big:27b").settings;
  const kept = {
    contextWindow: 32_768,
    temperature: 0,
    reasoningEffort: "low",
    kind: "llm",
    tools: true,
    vision: false,
  };
  const price = { input: 3, output: 15, cachedInput: 0.3 };
  expect(await settings()).toEqual({ ...kept, price, roleHint: "Hard bugs", maxTokens: 4096, toolsInPrompt: true });

  await box.aos([
    "models",
    "set",
    "local/org/big:27b",
    "--unset",
    "price",
    "role-hint",
    "max-tokens",
    "tools-in-prompt",
  ]);
  expect(await settings()).toEqual(kept);
  expect(await printed("models", "remove", "local/org/big:27b")).toContain("still lists it");
});

test("the list marks the default, and keeps an unusable model with its reason", async () => {
  await box.aos(["models", "default", MODEL]);
  await box.aos(["models", "set", "local/org/big:27b", "--no-tools"]);
  const list = await printed("models", "list");
  expect(list).toMatch(/local\/scripted .*default/);
  expect(list).toMatch(/local\/org\/big:27b .*can.*t call tools/);
  expect(list + (await printed("models", "available", "local"))).not.toContain("\x1b");
});

test("a test that fails exits 2", async () => {
  expect((await box.aos(["providers", "test", "local"])).exitCode).toBe(0);
  expect(await box.json(["models", "test", MODEL])).toMatchObject({ exitCode: 2, last: { result: "no_call" } });
});

test("a role's model is set and cleared", async () => {
  await box.aos(["roles", "set", "analyst", MODEL]);
  expect((await box.json(["roles"])).last).toEqual({ coder: null, analyst: MODEL });
  expect(await printed("roles", "--json", "clear", "analyst")).toBe('{"coder":null,"analyst":null}');
});

test("a provider is turned off, turned on and removed", async () => {
  await box.aos(["providers", "disable", "local"]);
  expect((await box.aos(["run", "--model", MODEL, "Hi"])).exitCode).toBe(2);
  await box.aos(["providers", "enable", "local"]);
  expect(await printed("providers")).toMatch(/^local +Connected/m);
  await box.aos(["providers", "remove", "local"]);
  expect(await printed("providers")).not.toMatch(/^local /m);
});
