import { callsFor, startScriptedServer, toolResults } from "@aos/scripted";
import { describe, expect, test } from "vitest";
import { commitAll, git } from "../support/git.ts";
import { AGENTS, createSandbox } from "../support/sandbox.ts";
import { eventually, FINISHED, inOrder, NEVER, ofType, withTurns } from "../support/turns.ts";

const SETTINGS = { tasks: { checkRetries: 0 } };
const LADDER = ["--check", "grep -q right answer.txt", "--attempts", "2", "--escalate", "local/big"];

/** Only the big model writes what the check wants. */
function byModel({ body }) {
  if (toolResults(body).length > 0) return FINISHED;
  const name = body.model === "big" ? "answer.txt" : "wrong.txt";
  return { calls: [callsFor(body).write(name, `${body.model} is right\n`)] };
}

describe.each(AGENTS)("on %s", (agent) => {
  test("each attempt starts afresh on the restored files, and then the next model finishes", async () => {
    await using sandbox = await createSandbox({ models: ["scripted", "big"], settings: SETTINGS });
    const box = withTurns(sandbox, agent);
    await box.aos(["models", "set", "local/scripted", "--temperature", "0"]);
    box.play({ text: "I will remember that." });
    await box.aos(["run", "--agent", agent, "--model", "local/scripted", "Our code word is marzipan."]);

    box.server.play(byModel);
    const { lines, last, exitCode } = await box.run("--continue", ...LADDER);
    expect([exitCode, ofType(lines, "turn.ended").length]).toEqual([0, 1]);
    expect(last).toMatchObject({
      model: "local/big",
      attempts: 3,
      verifiedBy: ["check"],
      steps: { toolCalls: 3, filesEdited: ["answer.txt"] },
      usage: { inputTokens: 600 },
    });
    expect(ofType(lines, "attempt.started")).toMatchObject([
      { attempt: 2, model: "local/scripted", after: { reason: "check_failed" }, restored: ["wrong.txt"] },
      { attempt: 3, model: "local/big", restored: ["wrong.txt"] },
    ]);
    expect(box.read("wrong.txt")).toBeUndefined();
    expect(box.read(`${ofType(lines, "attempt.started")[0].copies}/wrong.txt`)).toBe("scripted is right\n");
    expect(box.server.requests.map(({ body }) => body.temperature).slice(-6, -2)).toEqual([0, 0, 0.5, 0.5]);
    expect(box.sent(-2)).toMatch(/Do the task\..*marzipan.*\[aos] This is attempt 3.*grep -q right/);
    expect(box.sent(-2)).not.toContain("wrong.txt");
    expect(box.log()).not.toContain("turn ended early");

    box.play({ text: "It was marzipan." });
    await box.aos(["run", "--continue", "What was the word?"]);
    expect(box.sent()).toMatch(/marzipan.*big is right.*What was the word/);
    expect((await box.json(["undo"])).last.files).toEqual(["answer.txt"]);
  });
});

test("a check whose program does not exist costs no attempt, and leaves the work in place", async () => {
  await using sandbox = await createSandbox({ script: byModel, settings: SETTINGS });
  const box = withTurns(sandbox, "pi");
  const { last, lines } = await box.run("--check", "pytset -q", "--attempts", "3");
  expect(last).toMatchObject({ reason: "check_failed", notice: expect.stringMatching(/pytset: .*not found/) });
  expect(ofType(lines, "attempt.started")).toEqual([]);
  expect(box.read("wrong.txt")).toBeDefined();
});

test("a failed last attempt stays, limits cover all attempts, and a mistyped model is refused at once", async () => {
  await using sandbox = await createSandbox({ script: byModel, settings: SETTINGS });
  const box = withTurns(sandbox, "pi");
  expect(await box.run("--escalate", "absent/model")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Cannot escalate to absent/model."),
  });
  expect(box.server.requests).toEqual([]);

  const { last } = await box.run("--check", "false", "--attempts", "5", "--max-steps", "2");
  expect(last).toMatchObject({ reason: "limit", attempts: 2, steps: { toolCalls: 2, filesEdited: ["wrong.txt"] } });
  expect(box.read("wrong.txt")).toBe("scripted is right\n");
  expect(box.log().match(/turn ended early/g)).toHaveLength(1);
});

test("a file that the user has changed since is not put back, and no attempt follows", async () => {
  await using sandbox = await createSandbox({ settings: SETTINGS });
  const box = withTurns(sandbox, "pi");
  box.play(
    (call) => ({ calls: [call.write("notes.txt", "the model's\n")] }),
    () => {
      box.write("notes.txt", "mine\n");
      return FINISHED;
    },
  );
  expect((await box.run("--check", "false", "--attempts", "2")).last).toMatchObject({
    reason: "check_failed",
    attempts: 1,
    warnings: expect.arrayContaining([expect.stringMatching(/^No further attempt.*notes\.txt/)]),
  });
  expect(box.read("notes.txt")).toBe("mine\n");
});

test("a stop in a later attempt ends the task, and so does a denial", async () => {
  await using sandbox = await createSandbox({ settings: SETTINGS });
  const box = withTurns(sandbox, "pi");
  const ladder = ["--check", "false", "--attempts", "3"];
  box.play((call) => ({ calls: [call.write("a.txt", "1")] }), FINISHED, NEVER);
  const stopped = await box.spawn(...ladder);
  await eventually(() => expect(box.server.requests).toHaveLength(3));
  await box.aos(["stop", stopped]);
  expect((await box.json(["wait", stopped])).last).toMatchObject({ outcome: "stopped", attempts: 2 });

  box.play((call) => ({ calls: [call.bash("touch b.txt")] }), FINISHED);
  const denied = await box.spawn("--mode", "edits", ...ladder);
  await eventually(async () => expect((await box.json(["show", denied])).last.state).toBe("needs_approval"));
  await box.aos(["approve", denied, "--deny"]);
  expect((await box.json(["wait", denied])).last).toMatchObject({ outcome: "ended_early", attempts: 1 });
});

test("a server that stays down gets no second attempt", async () => {
  await using sandbox = await createSandbox({ script: inOrder({ text: "Here I am." }) });
  const box = withTurns(sandbox, "pi");
  const gone = await startScriptedServer(() => FINISHED);
  await box.aos(["providers", "add", "gone", "--base-url", gone.baseUrl]);
  gone.close();
  const ladder = ["--attempts", "3", "--escalate", "local/scripted"];
  const { stdout, stderr } = await box.aos(["run", "--model", "gone/scripted", ...ladder, "Are you there?"]);
  expect(stdout + stderr).toMatch(/Attempt 1 ended early.*Done.*attempt 2, on local\/scripted/s);
});

test("what a failed attempt committed in a worktree is not merged", async () => {
  await using sandbox = await createSandbox({ settings: SETTINGS });
  const box = withTurns(sandbox, "pi");
  box.write("a.txt", "a\n");
  await commitAll(box.project);
  const commit = "git add . && git -c user.name=test -c user.email=test@example.invalid commit -qm Try";
  box.play(
    (call) => ({ calls: [call.bash(`for file in *.txt new.md; do echo broken > $file; done; ${commit}`)] }),
    FINISHED,
    (call) => ({ calls: [call.write("answer.txt", "right\n")] }),
    FINISHED,
  );
  const id = await box.spawn("--worktree", "--check", "test -f answer.txt", "--attempts", "2");
  expect((await box.json(["wait", id])).last).toMatchObject({ outcome: "done", attempts: 2 });
  await box.aos(["merge", id]);
  expect([await git(box.project, "ls-files"), box.read("a.txt")]).toEqual(["README.md\na.txt\nanswer.txt", "a\n"]);
});
