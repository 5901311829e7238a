import { callsFor, SCRIPTED_MODEL, toolResults } from "@aos/scripted";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { AOS, createSandbox, KEY, type Sandbox } from "../support/sandbox.ts";
import { KEYS, openTerminal } from "../support/terminal.ts";

const QUESTION = "[n]o ›";
const DOWN = "\x1b[B";

let box: Sandbox;
beforeAll(async () => void (box = await createSandbox()));
afterAll(() => box[Symbol.asyncDispose]());

const open = (args: string[], { project, env } = box) => openTerminal([AOS, ...args], { cwd: project, env });

/** The model runs these commands, one a reply. */
function playCommands(...commands: string[]) {
  box.server.play(({ body }) => {
    const command = commands[toolResults(body).length];
    return command ? { calls: [callsFor(body).bash(command)] } : { text: "That is all." };
  });
}

describe("an approval", () => {
  test("yes holds once, and no refuses", async () => {
    playCommands("touch first", "touch second");
    await using terminal = open(["run", "Go"]);
    await terminal.waitFor(QUESTION);
    terminal.type("y");
    await terminal.waitFor(/touch second.*\[n\]o ›/);
    terminal.type("n");
    await terminal.exitCode;
    expect([box.read("first"), box.read("second")]).toEqual(["", undefined]);
  });

  test("always holds for the session", async () => {
    playCommands("touch third", "touch fourth");
    await using terminal = open(["run", "Go"]);
    await terminal.waitFor(QUESTION);
    terminal.type("a");
    expect(await terminal.exitCode).toBe(0);
    expect([box.read("third"), box.read("fourth")]).toEqual(["", ""]);
  });

  test("keys typed before it appeared do not answer it, and Ctrl-C stops the turn there", async () => {
    const typed = Promise.withResolvers<void>();
    box.server.play(({ body }) => typed.promise.then(() => ({ calls: [callsFor(body).bash("touch early")] })));
    await using terminal = open(["run", "Go"]);
    await terminal.waitFor(/Waiting for the model… 0:0\d/);
    terminal.type("y\ry");
    typed.resolve();
    await terminal.waitFor(QUESTION);
    terminal.type(KEYS.interrupt);
    await terminal.waitFor("Stopped");
    expect([await terminal.exitCode, box.read("early")]).toEqual([130, undefined]);
  });

  test("an answer from elsewhere closes it", async () => {
    playCommands("touch elsewhere");
    await using terminal = open(["run", "Go"]);
    await terminal.waitFor(QUESTION);
    await box.aos(["approve", /session (\w+)/.exec(terminal.text())![1]]);
    expect([await terminal.exitCode, box.read("elsewhere")]).toEqual([0, ""]);
  });

  test("it shows the whole of a long command, and what would hide a part of it", async () => {
    playCommands(`touch hidden #\r\x1b[2Kls\n${"true\n".repeat(80)}echo the end`);
    await using terminal = open(["run", "Go"]);
    await terminal.waitFor(QUESTION);
    expect(terminal.text()).toContain("│ touch hidden #<U+000D><U+001B>[2Kls");
    expect(terminal.text()).toMatch(/│ echo the end\n.*scroll up/);
  });

  test("it is asked even when the prompt and the output are piped", async () => {
    playCommands("touch piped");
    const line = "echo Go | aos run --json - | cat > events.jsonl";
    await using terminal = openTerminal(["sh", "-c", line], { cwd: box.project, env: box.env });
    await terminal.waitFor(QUESTION);
    terminal.type("y");
    await terminal.exitCode;
    const events = box
      .read("events.jsonl")!
      .trim()
      .split("\n")
      .map((each) => JSON.parse(each));
    expect([events.at(-1).outcome, box.read("piped")]).toEqual(["done", ""]);
  });
});

test("a terminal gets colour, unless NO_COLOR is set", async () => {
  playCommands();
  const printed = async (more: object) => {
    await using terminal = open(["run", "Hi"], { ...box, env: { ...box.env, ...more } });
    await terminal.exitCode;
    return terminal.raw();
  };
  expect(await printed({})).toContain("[32m✓ Done");
  expect(await printed({ NO_COLOR: "1" })).not.toMatch(/\[\d+m/);
});

test("a project with agent files of its own is asked about once", async () => {
  await using own = await createSandbox();
  own.write(".pi/settings.json", {});
  await using first = open(["run", "Hi"], own);
  await first.waitFor(/\.pi .*Trust this project\? .*›/);
  first.type("n");
  expect(await first.exitCode).toBe(0);

  await using second = open(["run", "Hi"], own);
  expect(await second.exitCode).toBe(0);
  expect((await own.json(["trust"])).last).toMatchObject({ trusted: true, files: [".pi"] });
  expect((await own.json(["trust", "--revoke"])).last).toMatchObject({ trusted: false });
});

describe("a first run with no model", () => {
  test("offers the server that it finds, and then runs the prompt", async () => {
    await using empty = await createSandbox({ configured: false });
    await using terminal = open(["run", "Hi"], empty);
    await terminal.waitFor("server on this computer");
    terminal.type(KEYS.enter);
    await terminal.waitFor(`Using local/${SCRIPTED_MODEL}`);
    await terminal.waitFor("Hello. ✓ Done");
    expect(await terminal.exitCode).toBe(0);
  });

  test("connects a vendor with a hidden key, and asks which of its models", async () => {
    const routes = { "GET /deepseek/v1/models": { data: [{ id: "first" }, { id: "second" }] } };
    await using empty = await createSandbox({ configured: false, routes });
    await using terminal = open(["run", "Hi"], { ...empty, env: { ...empty.env, AOS_LOCAL_PORTS: "" } });
    await terminal.waitFor("A cloud provider");
    terminal.type(DOWN);
    await terminal.waitFor("needs an API key");
    terminal.type(KEYS.enter);
    await terminal.waitFor("Which provider?");
    await terminal.submit("deepseek");
    await terminal.waitFor("API key for DeepSeek");
    terminal.type(KEY + KEYS.enter);
    await terminal.waitFor("Which model");
    terminal.type(DOWN + KEYS.enter);
    await terminal.waitFor("pi · deepseek/second");
    expect(terminal.text()).not.toContain(KEY);
    expect((await empty.json(["providers", "test", "deepseek"])).last.hasKey).toBe(true);
  });

  test("is not offered in place of a config file's error", async () => {
    await using broken = await createSandbox();
    broken.write(`${broken.home}/.pi/agent/models.json`, "{ oops");
    await using terminal = open(["run", "Hi"], broken);
    await terminal.waitFor("models.json:1:3");
    expect(await terminal.exitCode).toBe(2);
  });

  test("is refused when nobody can be asked", async () => {
    await using empty = await createSandbox({ configured: false });
    expect(await empty.aos(["run", "Hi"])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("No models are enabled"),
    });
  });
});
