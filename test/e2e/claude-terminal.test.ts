import { join } from "node:path";
import { asHermesText } from "@aos/scripted";
import { beforeAll, expect, test } from "vitest";
import { AOS } from "../support/sandbox.ts";
import { KEYS, openTerminal } from "../support/terminal.ts";
import { eventually, FINISHED, httpError, inOrder, NEVER, useSandbox } from "../support/turns.ts";

const box = useSandbox("claude");
const latest = async () => (await box.json(["ls"])).last.sessions[0];
const reachesState = (state: string) =>
  eventually(async () => expect(await latest()).toMatchObject({ terminal: true, state }));

function open(...args: string[]) {
  return openTerminal([AOS, "claude", "--permission-mode=acceptEdits", ...args], { cwd: box.project, env: box.env });
}

/** Claude Code asks for a title on the side. */
function play(...steps) {
  const own = inOrder(...steps);
  box.server.play((request) => (request.body.tools?.length ? own(request) : { text: "A title" }));
}

beforeAll(() => {
  const projects = { [box.project]: { hasTrustDialogAccepted: true } };
  box.write(join(box.home, ".claude.json"), { hasCompletedOnboarding: true, projects });
});

test("a salvaged call runs, a follow-up is sent, and an early end shows its notice", async () => {
  play(
    (call) => ({ text: `I begin.\n${asHermesText(call.write("a.js", "let a = ;"))}` }),
    { text: "It is written." },
    (call) => ({ calls: [call.edit("a.js", "= ;", "= 1;")] }),
    FINISHED,
  );
  await using terminal = open("Write the file.");
  await terminal.waitFor(FINISHED.text);
  await reachesState("done");
  expect(box.read("a.js")).toBe("let a = 1;");
  await terminal.waitFor(/aos: .*Write/);
  expect(terminal.text()).not.toContain("<tool_call>");
  expect((await box.aos(["show", (await latest()).sessionId])).stdout).toContain("I begin.");

  play({ text: "Let me create the file:" });
  await terminal.submit("And another.");
  await terminal.waitFor(/Ended early.*called no tool/);
  await reachesState("ended_early");
});

test("Escape, `aos stop` and a refusal end a turn, and without the worker no prompt goes out", async () => {
  play(NEVER);
  await using terminal = open("Begin here.");
  await reachesState("working");
  await eventually(() => expect(box.server.requests.some(({ body }) => body.tools?.length)).toBe(true));
  terminal.type(KEYS.escape);
  await reachesState("stopped");

  play((call) => ({ calls: [call.write("b.txt", "b")] }), NEVER);
  await terminal.submit("Go on now.");
  await eventually(() => expect(box.sent()).toContain("b.txt"));
  await box.aos(["stop", (await latest()).sessionId]);
  await reachesState("stopped");
  await terminal.waitFor("aos gave up");

  play(httpError(401, "Invalid API key"));
  await terminal.submit("Try once more.");
  await terminal.waitFor("Invalid API key");
  await reachesState("ended_early");

  await box.aos(["worker", "stop"]);
  await terminal.submit("Anyone there?");
  await terminal.waitFor(/blocked/i);
});

test("a save during a dialog that the user then declines is not the turn's change", async () => {
  box.write("kept.txt", "old\n");
  play(
    (call) => ({ calls: [call.read("kept.txt")] }),
    (call) => ({ calls: [call.edit("kept.txt", "old", "new")] }),
    FINISHED,
  );
  await using terminal = open("--permission-mode", "default", "Change the file.");
  await terminal.waitFor(/Do you want to make this edit/);
  box.write("kept.txt", "old\nmine\n");
  terminal.type(KEYS.escape);
  await reachesState("stopped");
  expect((await latest()).ending.steps.filesEdited).toEqual([]);
});

test("with -p, an early end shows its notice and exits with 3", async () => {
  play({ text: "Let me create the file:" });
  const { exitCode, stderr } = await box.aos(["claude", "-p", "Write the file."], { input: "" });
  expect([exitCode, stderr]).toEqual([3, expect.stringMatching(/Ended early.*called no tool/)]);
  play(FINISHED);
  expect(await box.aos(["claude", "-p", "Say it."], { input: "" })).toMatchObject({
    exitCode: 0,
    stdout: FINISHED.text,
  });
});

test("options that would switch the supervision off are refused, and Claude Code's own commands pass", async () => {
  expect((await box.aos(["claude", "--bare"])).stderr).toContain("cannot supervise Claude Code with --bare");
  expect((await box.aos(["claude", "--model", "local/scriptd"])).stderr).toContain("cannot run local/scriptd");
  expect((await box.aos(["claude", "--version"])).stdout).toContain("(Claude Code)");
});
