import { join } from "node:path";
import { asHermesText, type SeenRequest } from "@aos/scripted";
import { expect, test } from "vitest";
import { createSandbox, KEY, ROOT } from "../support/sandbox.ts";
import { eventually, FINISHED, isAlive, ofType, withTurns } from "../support/turns.ts";

const QWEN_OFFLINE = { QWEN_CODE_DISABLE_PRECONNECT: "1", QWEN_USAGE_STATISTICS_ENABLED: "false" };

/** Real Qwen Code, set up as docs/acp.md has it. */
function qwen(approvalMode: string, asksFirst = false) {
  return {
    command: join(ROOT, "test/node_modules/.bin/qwen"),
    args: ["--acp", "--auth-type", "openai", "--approval-mode", approvalMode],
    env: {
      OPENAI_BASE_URL: "{url}",
      OPENAI_API_KEY: "{token}",
      OPENAI_MODEL: "{model}",
      QWEN_CODE_MAX_OUTPUT_TOKENS: "{maxTokens}",
      ...QWEN_OFFLINE,
    },
    asksFirst,
  };
}

async function sandboxWith(agent: object, qwenSettings: object = {}) {
  const box = withTurns(await createSandbox({ settings: { agents: { qwen: agent } } }), "qwen");
  box.write(join(box.home, ".qwen/settings.json"), {
    general: { enableAutoUpdate: false },
    privacy: { usageStatisticsEnabled: false },
    telemetry: { enabled: false },
    memory: { enableManagedAutoMemory: false, enableManagedAutoDream: false, enableAutoSkill: false },
    ...qwenSettings,
  });
  return {
    ...box,
    writeFile: (name: string, content: string) => ({
      name: "write_file",
      arguments: { file_path: join(box.project, name), content },
    }),
    shell: (command: string) => ({ name: "run_shell_command", arguments: { command, is_background: false } }),
  };
}

test("Qwen Code finishes a salvaged turn, hears why a call was denied, and goes on in another worker", async () => {
  await using box = await sandboxWith(qwen("default", true), {
    permissions: { ask: ["Read", "Edit", "Bash"], deny: ["Agent"] },
  });
  box.play({ text: asHermesText(box.writeFile("note.txt", "Noted.\n")) }, { text: "The note is written." });
  const first = await box.json(["run", "--agent", "qwen", "Create note.txt."]);
  const { sessionId } = first.last;
  expect(first.last).toMatchObject({
    outcome: "done",
    text: "The note is written.",
    steps: { toolCalls: 1, filesEdited: ["note.txt"] },
    usage: { inputTokens: 200, outputTokens: 20 },
  });
  expect(ofType(first.lines, "repair")).toMatchObject([{ kind: "salvaged_call" }]);
  expect(ofType(first.lines, "notice")).toMatchObject([{ text: expect.stringContaining("chooses which calls") }]);
  expect(box.read("note.txt")).toBe("Noted.\n");
  expect(box.server.requests[0]?.body.max_tokens).toBe(8192);
  expect(box.offered()).not.toContain("agent");

  box.play({ calls: [box.shell("touch denied.txt")] }, { text: "I will do without it." });
  const denied = box.json(["send", sessionId, "What else is there?"]);
  await eventually(async () => expect((await box.json(["ls"])).last.sessions[0].state).toBe("needs_approval"));
  await box.aos(["approve", sessionId, "--deny", "No touching."]);
  expect((await denied).last).toMatchObject({ text: "I will do without it." });
  expect(box.sent()).toContain("No touching.");
  expect(box.read("denied.txt")).toBeUndefined();

  await box.aos(["worker", "stop"]);
  box.play({ text: "It has one line." });
  expect((await box.json(["send", sessionId, "How long is it?"])).last.outcome).toBe("done");
  expect(box.sent()).toContain("The note is written.");
  await box.aos(["undo", sessionId]);
  expect(box.read("note.txt")).toBeUndefined();
});

test("what Qwen Code does unasked is recorded and judged, gets no key, and ends with a stop or a crash", async () => {
  await using box = await sandboxWith(qwen("yolo"));
  const calls = [box.shell("env > env.txt"), box.writeFile("broken.js", "function ( {\n")];
  box.play({ calls }, FINISHED);
  const { last } = await box.json(["run", "--agent", "qwen", "--mode", "full", "Do the task."], {
    env: { ANTHROPIC_API_KEY: KEY },
  });
  const { sessionId } = last;
  expect(last).toMatchObject({ reason: "left_broken", steps: { toolCalls: 2 } });
  expect(last.steps.filesEdited.toSorted()).toEqual(["broken.js", "env.txt"]);
  expect(box.read("env.txt")).toContain("OPENAI_MODEL=scripted");
  expect(box.read("env.txt")).not.toContain(KEY);
  await box.aos(["undo", sessionId]);
  expect([box.read("env.txt"), box.read("broken.js")]).toEqual([undefined, undefined]);

  async function hang(file: string) {
    box.play({ calls: [box.shell(`echo $$ $PPID > ${file}; tail -f /dev/null`)] });
    const ending = box.json(["send", sessionId, "Wait."]).then(({ last }) => last);
    await eventually(() => expect(box.read(file)).toMatch(/\n$/));
    const [tool = 0, agent = 0] = box.read(file)!.split(" ").map(Number);
    return { ending, tool, agent };
  }
  const stopped = await hang("stopped.txt");
  await box.aos(["stop", sessionId]);
  expect(await stopped.ending).toMatchObject({ outcome: "stopped", steps: { filesEdited: ["stopped.txt"] } });
  await eventually(() => expect(isAlive(stopped.tool)).toBe(false));

  const crashed = await hang("crashed.txt");
  expect(crashed.agent).toBe(stopped.agent);
  process.kill(crashed.agent, "SIGKILL");
  expect(await crashed.ending).toMatchObject({ reason: "crashed", steps: { filesEdited: ["crashed.txt"] } });
});

test("a reply to Qwen Code's background job does not make up for one that was cut short, and retries are not doubled", async () => {
  await using box = await sandboxWith(qwen("yolo"), { memory: { enableManagedAutoMemory: true } });
  const isOwn = ({ body }: SeenRequest) => body.tools?.some((tool) => tool.function.name === "agent");
  box.server.play((request) => (isOwn(request) ? { text: "And so", finish: "length" } : { text: "Nothing to keep." }));
  const { last } = await box.run();
  expect(last).toMatchObject({ reason: "length" });

  box.server.play(() => ({ text: "" }));
  expect((await box.run("--session", last.sessionId)).last).toMatchObject({ reason: "empty" });
  expect(box.server.requests.filter(isOwn)).toHaveLength(3);
});

test("an agent that was said to ask first is stopped at an edit that it did not ask about", async () => {
  await using box = await sandboxWith(qwen("yolo", true));
  box.play({ calls: [box.shell("touch a.txt"), box.writeFile("b.txt", "b\n")] }, { text: "And", cut: "silence" });
  const { last, lines } = await box.run("--mode", "ask");
  expect(ofType(lines, "notice").at(-1).text).toContain("qwen did this without asking: Run touch a.txt.");
  expect(last).toMatchObject({ reason: "error", notice: expect.stringContaining("without asking: Write b.txt.") });
  expect(last.steps.filesEdited.toSorted()).toEqual(["a.txt", "b.txt"]);
});

test("what aos cannot enforce is refused, and an agent that does not start says why", async () => {
  await using box = await sandboxWith({ command: "sh", args: ["-c", "echo No licence. >&2; exit 3"] });
  const refusal = async (...flags: string[]) =>
    (await box.aos(["spawn", ".", "--agent", "qwen", ...flags, "Go."])).stderr;
  expect(await refusal()).toContain("agents.qwen.asksFirst");
  expect(await refusal("--mode", "auto")).toContain("cannot run in the mode auto");
  expect(await refusal("--mode", "full", "--role", "analyst")).toContain("cannot be an analyst");

  // The web app's picker shows this list.
  expect((await box.json(["worker", "status"])).last.agents).toContainEqual({
    name: "qwen",
    title: "qwen",
    hasOwnLogin: false,
  });

  box.write(".qwen/settings.json", {});
  expect((await box.run()).last.notice).toContain("Run `aos trust` first.");
  await box.aos(["trust"]);
  expect((await box.run()).last.notice).toMatch(/^qwen exited with code 3\..*No licence\./);

  // A project cannot add an agent, and no agent's name takes over the worker's operations.
  box.write(".agent-os/settings.json", { agents: { own: { command: "sh" } } });
  expect((await box.run("--agent", "own")).stderr).toContain("There is no agent own.");
  box.writeSettings({ agents: { sessions: { command: "/no/such/program" } } });
  expect((await box.run("--agent", "sessions")).last.notice).toContain("could not start (ENOENT)");
});
