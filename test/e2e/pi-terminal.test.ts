import { readdirSync } from "node:fs";
import { join } from "node:path";
import { asHermesText } from "@aos/scripted";
import { expect, test } from "vitest";
import { AOS } from "../support/sandbox.ts";
import { KEYS, openTerminal } from "../support/terminal.ts";
import { eventually, FINISHED, isAlive, NEVER, useSandbox } from "../support/turns.ts";

const box = useSandbox("pi", { models: ["scripted", "second"] });
const open = (...args: string[]) => openTerminal([AOS, "pi", ...args], { cwd: box.project, env: box.env });
const print = (...args: string[]) => box.aos(["pi", "-p", ...args], { input: "" });
const latest = async () => (await box.json(["ls"])).last.sessions[0];
const reachesState = (state: string) =>
  eventually(async () => expect(await latest()).toMatchObject({ terminal: true, state }));

test("a salvaged call runs, and an early end shows its notice", async () => {
  box.play((call) => ({ text: asHermesText(call.write("a.txt", "salvaged")) }), FINISHED);
  await using terminal = open("Write the file.");
  await terminal.waitFor(FINISHED.text);
  expect(box.read("a.txt")).toBe("salvaged");
  await terminal.waitFor(/aos: .*write/);
  expect(terminal.text()).not.toContain("<tool_call>");
  await reachesState("done");

  box.play({ text: "Let me create the file:" });
  await terminal.submit("And another.");
  await terminal.waitFor(/Ended early.*called no tool/);
  await reachesState("ended_early");
  expect(box.log()).toContain('"reason":"no_tool_call"');
  terminal.type(KEYS.endOfInput);
  expect(await terminal.exitCode).toBe(0);
});

test("a control sequence in a reply is shown, and not obeyed", async () => {
  box.play({ text: "Before \u001B]0;new title\u0007 after." });
  await using terminal = open("Say it.");
  await terminal.waitFor("Before ]0;new title after.");
});

test("/model, Escape and `aos stop` work, and the user's session stays theirs", async () => {
  box.play(FINISHED);
  await using terminal = open("--model", "local/second", "Begin here.");
  await reachesState("done");
  await terminal.waitFor(FINISHED.text);
  await terminal.submit("/model");
  await terminal.waitFor("scripted [local]");
  terminal.type(`scripted${KEYS.enter}`);
  await terminal.waitFor("Model: scripted");

  box.play(NEVER);
  await terminal.submit("Think for long.");
  await eventually(() => expect(box.server.requests.map(({ body }) => body.model)).toEqual(["scripted"]));
  terminal.type(KEYS.escape);
  await box.server.requests[0].closed;
  await reachesState("stopped");

  box.play((call) => ({ calls: [call.bash("echo $$ > pid; sleep 60")] }));
  await terminal.submit("Run something slow.");
  await eventually(() => expect(box.read("pid")).toMatch(/\d\n/));
  await box.aos(["stop", (await latest()).sessionId]);
  await terminal.waitFor("Stopped");
  await eventually(() => expect(isAlive(Number(box.read("pid")))).toBe(false));

  box.play(FINISHED);
  expect((await print("--continue", "Go on.")).stdout).toBe(FINISHED.text);
  expect(box.sent()).toContain("Begin here.");
  expect(readdirSync(join(box.home, ".pi/agent/sessions"))).toHaveLength(1);
});

test("/model offers a model that was added while Pi was open", async () => {
  box.play(FINISHED);
  await using terminal = open("Hello.");
  await terminal.waitFor(FINISHED.text);
  await box.aos(["models", "add", "local/latecomer"]);
  await terminal.submit("/model");
  await terminal.waitFor("latecomer [local]");
  await box.aos(["models", "remove", "local/latecomer"]);
});

test("-p waits for the follow-up on a missed edit, and exits 3 on an early end", async () => {
  box.write("a.txt", "one\n");
  box.play((call) => ({ calls: [call.edit("a.txt", "two", "three")] }), FINISHED);
  expect(await print("Edit it.")).toMatchObject({ exitCode: 3, stderr: expect.stringMatching(/^Ended early.*a\.txt/) });
  expect(box.told(1)).toContain("one");
  expect(box.server.requests).toHaveLength(3);
});

test("it starts with aos's default model, unless Pi's settings name one", async () => {
  box.play(FINISHED);
  await box.aos(["models", "default", "local/second"]);
  await print("Hello.");
  box.write(join(box.home, ".pi/agent/settings.json"), { defaultProvider: "local", defaultModel: "scripted" });
  await print("Hello.");
  expect(box.server.requests.map(({ body }) => body.model)).toEqual(["second", "scripted"]);
});

test("a project's .pi loads after `aos trust`, and Pi's own commands still work", async () => {
  box.write(".pi/APPEND_SYSTEM.md", "from-the-project");
  box.play(FINISHED);
  await print("Hello.");
  expect(box.sent()).not.toContain("from-the-project");
  await box.aos(["trust"]);
  await print("Hello.");
  expect(box.sent()).toContain("from-the-project");
  expect(await box.aos(["pi", "list"])).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("No packages") });
  expect(await box.aos(["pi", "--list-models"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("second"),
  });
});

test("once the worker is gone, no turn starts, and the user is told what to do", async () => {
  box.play(FINISHED);
  await using terminal = open("Hello.");
  await terminal.waitFor(FINISHED.text);
  await box.aos(["worker", "stop"]);
  await terminal.submit("Are you there?");
  await terminal.waitFor("aos pi --continue");
  expect(box.server.requests).toHaveLength(1);
});
