import { asHermesText, callsFor, type Script, toolResults } from "@aos/scripted";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ONE_PIXEL } from "../support/images.ts";
import { AOS, createSandbox, type Sandbox } from "../support/sandbox.ts";
import { eventually } from "../support/turns.ts";

const CONTROL = /[^\P{Cc}\n\t]|\u202e/u;
const never: Script = () => new Promise(() => {});

let box: Sandbox;
beforeAll(async () => void (box = await createSandbox()));
afterAll(() => box[Symbol.asyncDispose]());

const shell = (line: string) =>
  execa("bash", ["-c", line], { cwd: box.project, env: box.env, extendEnv: false, reject: false });
const lastPrompt = () => JSON.stringify(box.server.requests.at(-1)?.body.messages.at(-1)?.content);
const untilRequested = () => eventually(() => expect(box.server.requests).toHaveLength(1));

describe("output", () => {
  test("a person sees the text, the repair, the step and the ending", async () => {
    box.server.play(({ body }) =>
      toolResults(body).length > 0
        ? { text: "It is there." }
        : { text: asHermesText(callsFor(body).write("a.txt", "a\n")) },
    );
    const { stdout, stderr, exitCode } = await box.aos(["run", "Write a.txt"]);
    expect(stdout).toMatch(/↻ .*text.*\n✓ Write a.txt {2}\+1 −0\n\nIt is there.\n\n✓ Done · 1 step · 1 file edited/);
    expect(stdout).not.toMatch(CONTROL);
    expect({ stderr, exitCode }).toEqual({ stderr: "", exitCode: 0 });
  });

  test("an early end exits 3, and the command that it offers continues the session", async () => {
    box.server.play(() => ({ text: "Let me create the file:" }));
    const first = await box.aos(["run", "Make the teapot"]);
    expect(first.exitCode).toBe(3);
    expect(first.stdout).toContain("✗ Ended early · no_tool_call");

    box.server.play(({ body }) =>
      toolResults(body).length > 0 ? { text: "It exists." } : { calls: [callsFor(body).write("teapot.txt", "tea")] },
    );
    expect((await shell(/\$ (aos run .*)/.exec(first.stdout)![1])).exitCode).toBe(0);
    expect(JSON.stringify(box.server.requests[0].body.messages)).toContain("Make the teapot");
  });

  test("control sequences from a model, a file name and a tool reach neither kind of output", async () => {
    const text = "a\x1b]0;title\x07b\x1b[2Jc\x9b1Ad\r\b\u202ee";
    box.server.play(({ body }) => {
      const call = callsFor(body);
      const calls = [call.write("x\x1b[31m.txt", "x"), call.bash(String.raw`printf 'bad\033[2J\r'; false`)];
      return toolResults(body).length > 0 ? { text, pauseMs: 30 } : { calls };
    });
    const { stdout } = await box.aos(["run", "--mode", "full", "Go"]);
    expect(stdout).toContain("abcde");
    expect(stdout).not.toMatch(CONTROL);
    const json = await box.json(["run", "--mode", "full", "Go"]);
    expect(json.stdout).not.toMatch(CONTROL);
    expect(json.last.text).toBe(text);
  });

  test("a slow reader gets every byte, and the ending last", async () => {
    const text = Array.from({ length: 12_000 }, (_, line) => `${line}\n`).join("") + "That is all.";
    box.server.play(() => ({ text }));
    const { stdout } = await shell("aos run --json Count | (sleep 2; cat)");
    expect(JSON.parse(stdout.split("\n").at(-1)!)).toMatchObject({ type: "turn.ended", outcome: "done", text });
  });

  test("a closed pipe stops the turn, with no crash and no claim of success", async () => {
    box.server.play(() => ({ text: "On and on it goes. ".repeat(2000), pauseMs: 20 }));
    const { stderr, exitCode } = await shell("set -o pipefail; aos run Talk | head -n 1");
    expect({ stderr, exitCode }).toEqual({ stderr: "", exitCode: 130 });
    expect((await shell("set -o pipefail; aos ls | true")).exitCode).toBe(0);
  });
});

describe("input", () => {
  test.each([
    ["standard input", ["-"], "\uFEFFFrom a file ✓", "From a file ✓"],
    ["several words", ["greet", "the", "world"], undefined, "greet the world"],
    ["text with dashes", ["hello", "—", "check", "—quietly"], undefined, "hello — check —quietly"],
    ["text after --", ["--", "- a list"], undefined, "- a list"],
  ])("the prompt may be %s", async (_, args, input, prompt) => {
    box.server.play(() => ({ text: "Hello." }));
    expect((await box.aos(["run", ...args], { input })).exitCode).toBe(0);
    expect(lastPrompt()).toContain(`"${prompt}"`);
  });

  test.each([
    [["run"], 'The prompt is missing. Give it as in `aos run "…"`'],
    [["spawn", "Fix the test"], 'aos spawn PROJECT "…"'],
    [["send", "Now add tests"], 'aos send ID "…"'],
    [["run", " \n"], "The prompt is empty."],
    [["run", "--model", "local/scriptd", "Hi"], "Did you mean local/scripted"],
    [["run", "--mode", "yolo", "Hi"], "ask, edits, auto, full"],
    [["run", "--max-steps", "0", "Hi"], "a whole number, 1 or more"],
    [["run", "--max-time", "soon", "Hi"], "such as 90s"],
    [["run", "--continue", "--session", "a", "Hi"], "cannot be used with"],
    [["run", "--session", "nope", "Hi"], 'There is no session "nope"'],
    [["run", "- a list"], "after --"],
    [["run", "—check", "npm test", "Hi"], "Type it as --check."],
    [["spawn", ".", "Hi", "–mode=ask"], "Type it as --mode."],
    [["run", "–c", "Hi"], "Type it as --continue."],
    [["rnu"], "Did you mean run?"],
    [["Fix the test"], "a prompt goes after `aos run`"],
    [["help", "nope"], "Unknown command 'nope'."],
    [["undo", "2"], "For turn 2, give --turn 2."],
    [["models", "ad"], "has no command 'ad'"],
    [["spawn", "missing", "Hi"], "does not exist"],
  ])("%j is refused in one line, with exit code 2", async (args, sentence) => {
    const { stdout, stderr, exitCode } = await box.aos(args);
    expect({ stdout, exitCode }).toEqual({ stdout: "", exitCode: 2 });
    expect(stderr.split("\n")).toEqual([expect.stringContaining(sentence)]);
  });

  test.each(["undo", "redo"])("%s in a folder with no session asks for an id", async (command) => {
    const { stderr, exitCode } = await box.aos([command], { cwd: box.root });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("give an id from `aos ls`")]);
  });

  test("a folder that was deleted is named as the cause", async () => {
    const { stderr, exitCode } = await shell("mkdir gone && cd gone && rmdir ../gone && aos run Hi");
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("aos: The current folder no longer exists.")]);
  });

  test.each([
    ["an image", ONE_PIXEL],
    ["UTF-16", Buffer.from("\uFEFFFix the test", "utf16le")],
  ])("%s on standard input is refused", async (_, input) => {
    const { stderr, exitCode } = await box.aos(["run", "Look", "-"], { input });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("not UTF-8")]);
  });

  test("endless input is refused", async () => {
    expect(await shell("yes | aos run -")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("16 MB") });
  });

  test("a continued session keeps the choices that are not given again", async () => {
    box.server.play(() => ({ text: "Hello." }));
    const { last } = await box.json(["run", "--mode", "ask", "--max-steps", "5", "--model-tools", "Hi"]);
    await box.aos(["run", "--continue", "--max-time", "2m", "--check", "true", "Again"]);
    const kept = { mode: "ask", modelTools: true, check: "true", limits: { steps: 5, seconds: 120 } };
    expect((await box.json(["show", last.sessionId])).last).toMatchObject(kept);
  });
});

describe("endings from outside", () => {
  test("with no terminal, a call that needs approval ends the turn", async () => {
    box.server.play(({ body }) => ({ calls: [callsFor(body).bash("touch unasked")] }));
    const { last, exitCode } = await box.json(["run", "Go"]);
    expect([last.reason, exitCode, box.read("unasked")]).toEqual(["approval_needed", 3, undefined]);
  });

  test("Ctrl-C stops the turn, prints its ending and exits 130", async () => {
    box.server.play(never);
    const running = box.aos(["run", "--json", "Go"]);
    await untilRequested();
    running.kill("SIGINT");
    const { stdout, exitCode } = await running;
    expect(JSON.parse(stdout.split("\n").at(-1)!)).toMatchObject({ type: "turn.ended", outcome: "stopped" });
    expect(exitCode).toBe(130);
    await box.server.requests[0].closed;
  });

  test("when the worker does not answer, a second Ctrl-C leaves, and so does one while connecting", async () => {
    box.server.play(never);
    const running = box.aos(["run", "Go"]);
    await untilRequested();
    const { pid } = (await box.json(["worker", "status"])).last;
    process.kill(pid, "SIGSTOP");
    // Its prompt is larger than a pipe holds, so once that is written the command has started.
    const connecting = execa(AOS, ["run", "-"], { cwd: box.project, env: box.env, extendEnv: false, reject: false });
    await new Promise<void>((written) => connecting.stdin.end("word ".repeat(200_000), written));
    const pressing = setInterval(() => running.kill("SIGINT"), 100);
    connecting.kill("SIGINT");
    const codes = [(await running).exitCode, (await connecting).exitCode];
    clearInterval(pressing);
    process.kill(pid, "SIGCONT");
    expect(codes).toEqual([130, 130]);
  });

  test("a worker that dies in mid-turn gives the ending crashed", async () => {
    box.server.play(never);
    const running = box.json(["run", "Go"]);
    await untilRequested();
    process.kill((await box.json(["worker", "status"])).last.pid, "SIGKILL");
    expect(await running).toMatchObject({ exitCode: 3, last: { type: "turn.ended", reason: "crashed" } });
  });
});
