import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createSandbox } from "../support/sandbox.ts";
import { eventually, FINISHED, httpError, withTurns } from "../support/turns.ts";

test("a waiting approval and an ending reach notify.command and the log, as data", async () => {
  await using sandbox = await createSandbox({
    settings: { notify: { command: "cat >> ~/news" }, tasks: { checkRetries: 0 } },
  });
  const box = withTurns(sandbox, "pi");
  const news = () => (box.read("../home/news")?.match(/.+/g) ?? []).map((line) => JSON.parse(line));
  const command = "echo $(touch ~/ran)";
  box.play((call) => ({ calls: [call.bash(command)] }), FINISHED);
  const sessionId = await box.spawn("--mode", "edits", "--check", "false");
  const task = { sessionId, project: box.project };
  await eventually(() => expect(news()).toMatchObject([{ ...task, type: "approval.requested", detail: command }]));
  const listed = async (state) => (await box.json(["ls", "--state", state])).last.sessions.length;
  expect([await listed("needs_approval"), await listed("done")]).toEqual([1, 0]);
  await box.aos(["approve", sessionId, "--deny"]);
  await eventually(() =>
    expect(news()[1]).toMatchObject({ ...task, type: "turn.ended", sessionTitle: "Do the task." }),
  );
  expect(box.read("../home/ran")).toBeUndefined();
  expect((await box.json(["logs", "--since", "1h"])).lines).toMatchObject([
    { ...task, message: "waiting for approval" },
    { ...task, message: "turn ended early", refusedBy: "check" },
  ]);
  expect((await box.json(["logs", "--since", "2999-01-01"])).lines).toEqual([]);
  expect((await box.aos(["show", sessionId, "--markdown"])).stdout).toContain(`\`\`\`sh\n${command}\n\`\`\``);
});

test("notify.command finds no program in the project, even if the PATH leads there", async () => {
  await using box = await createSandbox({ settings: { notify: { command: "command -v cat > ~/found" } } });
  box.write("bin/cat", "#!/bin/sh\n");
  chmodSync(join(box.project, "bin/cat"), 0o755);
  await box.aos(["run", "Hello?"], { env: { PATH: `${box.project}/bin:${box.env.PATH}` } });
  await eventually(() => expect(box.read("../home/found")).toMatch(/\/cat\n$/));
  expect(box.read("../home/found")).not.toContain(box.project);
});

test('the log has the server\'s error, and a refused key gets no advice to "continue"', async () => {
  await using sandbox = await createSandbox();
  const box = withTurns(sandbox, "pi");
  box.play(httpError(401, "That key has expired."));
  expect((await box.run()).last.notice).not.toContain("continue");
  expect((await box.json(["logs", "-n", "1"])).last.error).toContain("HTTP 401: That key has expired");
});
