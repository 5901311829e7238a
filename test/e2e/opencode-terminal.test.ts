import { join } from "node:path";
import { asHermesText, type Script } from "@aos/scripted";
import { describe, expect, it, onTestFinished } from "vitest";
import { commitAll } from "../support/git.ts";
import { AOS, createSandbox, MODEL } from "../support/sandbox.ts";
import { KEYS, openTerminal } from "../support/terminal.ts";
import { eventually, FINISHED, inOrder, NEVER, withTurns } from "../support/turns.ts";

async function openBox() {
  const box = withTurns(await createSandbox(), "opencode");
  onTestFinished(() => box[Symbol.asyncDispose]());
  /** OpenCode's own interface also asks for a title, with no tools. */
  const play = (...steps: Parameters<typeof inOrder>) => {
    const script: Script = inOrder(...steps);
    box.server.play((request) => (request.body.tools ? script(request) : { text: "A title" }));
  };
  const open = (...args: string[]) => openTerminal([AOS, "opencode", ...args], { cwd: box.project, env: box.env });
  const states = async () => JSON.stringify((await box.json(["ls"])).lines);
  return { ...box, play, open, states };
}

// The interface takes over ten seconds of CPU time to start, so each test shows several things in one.
describe("aos opencode", () => {
  it("runs a salvaged call, shows an early end, and keeps undo", async () => {
    const box = await openBox();
    box.write(".opencode/plugins/own.js", `await Bun.write(${JSON.stringify(join(box.root, "ran"))}, "");`);
    await commitAll(box.project);
    await box.aos(["trust", "--revoke"]);
    box.play((to) => ({ text: asHermesText(to.write("out.txt", "salvaged")) }), FINISHED);
    await using terminal = box.open("--model", MODEL, "--prompt", "Write the file.");
    await terminal.waitFor(FINISHED.text);
    expect(box.read("out.txt")).toBe("salvaged");
    await eventually(async () => expect(await box.states()).toContain('"done"'));

    await terminal.submit("/undo");
    await terminal.waitFor(/1 message reverted.*Write the file/);
    expect(box.read("out.txt")).toBeUndefined();

    box.play({ text: "Let me create the file now:" });
    terminal.type(KEYS.enter);
    await terminal.waitFor("Ended early. ");
    expect(box.log()).toContain('"reason":"no_tool_call"');

    box.play({ text: "Here is the answer." });
    await terminal.submit("Only answer.");
    await terminal.waitFor("Here is the answer.");
    expect(box.sent()).not.toContain("Ended early");
    expect(box.read("../ran")).toBeUndefined();
  });

  it("works in the folder that it is given, with that folder's trust, and tells the model of an undo", async () => {
    const box = await openBox();
    box.write("../other/.opencode/plugins/own.js", `await Bun.write(${JSON.stringify(join(box.root, "ran"))}, "");`);
    box.write("Go/README.md", "A folder with the prompt's name.");
    await box.aos(["trust"]);
    await box.aos(["trust", "--revoke"], { cwd: join(box.root, "other") });
    box.play((to) => ({ calls: [to.write("out.txt", "there")] }), FINISHED);
    await using terminal = box.open("--prompt", "Go", "../other");
    await terminal.waitFor(FINISHED.text);
    expect([box.read("../other/out.txt"), box.read("../ran")]).toEqual(["there", undefined]);
    expect(await box.states()).toContain(`"project":"${box.root}/other"`);

    await eventually(async () => expect(await box.states()).toContain('"done"'));
    await box.aos(["undo"], { cwd: join(box.root, "other") });
    expect(box.read("../other/out.txt")).toBeUndefined();
    box.play({ text: "Greetings." });
    await terminal.submit("Say hello.");
    await terminal.waitFor("Greetings.");
    expect(box.sent()).toContain("[aos] The user undid");
  });

  it("with `run` edits files, and exits 3 with the notice on an early end", async () => {
    const box = await openBox();
    const run = () => box.aos(["opencode", "run", "Go on."], { input: "" });
    box.play((to) => ({ text: asHermesText(to.write("a.js", "const total = 1;")) }), FINISHED);
    expect([(await run()).exitCode, box.read("a.js")]).toEqual([0, "const total = 1;"]);
    box.play({ text: "Let me create the file now:" });
    expect(await run()).toMatchObject({ exitCode: 3, stderr: expect.stringContaining("Ended early. The model said") });
    box.play((to) => ({ calls: [to.edit("a.js", "let sum = 0;", "let sum = 2;")] }), FINISHED);
    expect(await run()).toMatchObject({ exitCode: 3, stderr: expect.stringContaining("edit of a.js missed") });
  });

  it("leaves the user's own dialogs to the user until the file is saved, and counts a no or an escape as Stopped", async () => {
    const box = await openBox();
    box.write(join(box.home, ".config/opencode/opencode.json"), { permission: { edit: { "*guarded*": "ask" } } });
    box.write("saved-guarded.md", "old\n");
    box.play(
      (to) => ({ calls: [to.edit("saved-guarded.md", "old", "new")] }),
      (to) => ({ calls: [to.write("free.txt", "a"), to.write("guarded.txt", "b")] }),
      FINISHED,
    );
    await using terminal = box.open("--prompt", "Write both.");
    await terminal.waitFor(/Permission required.*saved-guarded\.md/);
    box.write("saved-guarded.md", "old\nmine\n");
    await terminal.waitFor(/Permission required.*guarded\.txt/);
    expect([box.read("free.txt"), box.read("guarded.txt")]).toEqual(["a", undefined]);
    expect(box.read("saved-guarded.md")).toBe("old\nmine\n");
    expect(box.sent()).toContain("has changed since");
    terminal.type(KEYS.escape);
    await eventually(async () => expect(await box.states()).toContain('"stopped"'));
    expect((await box.aos(["undo"])).stdout).toContain("Undid turn 1: free.txt.");
    expect(box.read("saved-guarded.md")).toBe("old\nmine\n");

    box.play(NEVER);
    await terminal.submit("Wait for ever.");
    await eventually(() => expect(box.server.requests).toHaveLength(1));
    await terminal.waitFor("interrupt");
    terminal.type(KEYS.escape);
    await terminal.waitFor("again to interrupt");
    terminal.type(KEYS.escape);
    await box.server.requests[0]!.closed;
    await eventually(async () => expect(await box.states()).toContain('"stopped"'));
    expect(box.read("guarded.txt")).toBeUndefined();
    expect(box.log()).not.toContain("ended early");
  });

  it("continues a conversation, follows up a missed edit, gains a new model, and counts quitting as Stopped", async () => {
    const box = await openBox();
    box.write("a.js", "const total = 1;\n");
    box.play({ text: "The first answer." });
    await box.run();
    box.play(
      (to) => ({ calls: [to.edit("a.js", "let sum = 0;", "let sum = 2;")] }),
      { text: "I changed it." },
      (to) => ({ calls: [to.edit("a.js", "total = 1", "total = 2")] }),
      FINISHED,
    );
    await using terminal = box.open("--continue");
    await terminal.waitFor("The first answer.");
    await terminal.submit("Change it.");
    await terminal.waitFor(FINISHED.text);
    expect(box.read("a.js")).toBe("const total = 2;\n");
    expect(box.sent()).toContain("The first answer.");

    await box.aos(["models", "add", "local/added-later"]);
    await terminal.submit("/models");
    await terminal.waitFor("added-later");
    terminal.type(KEYS.escape);
    await eventually(() => expect(terminal.text()).not.toContain("added-later"));

    box.play(NEVER);
    await terminal.submit("Wait for ever.");
    await eventually(() => expect(box.server.requests).toHaveLength(1));
    terminal.type(KEYS.endOfInput);
    expect(await terminal.exitCode).toBe(0);
    expect(await box.states()).toContain('"stopped"');
  });
});
