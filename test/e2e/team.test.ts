import { beforeAll, describe, expect, test } from "vitest";
import { AGENTS } from "../support/sandbox.ts";
import { eventually, FINISHED, httpError, inOrder, ofType, useSandbox } from "../support/turns.ts";

const DELEGATE = "delegate_task_to_member";
const delegate = (...tasks) => ({
  calls: tasks.map((task) => ({ name: DELEGATE, arguments: { member: "local/member", task } })),
});
// As llama.cpp describes itself.
const ONE_SLOT = { "GET /props": { total_slots: 1, default_generation_settings: { n_ctx: 65_536 } } };

const OPTIONS = { models: ["leader", "member"], routes: ONE_SLOT, settings: { roles: { coder: "local/leader" } } };

async function addMember(box) {
  const client = await box.connect();
  await client.call("models.add", { model: "local/member", roleHint: "writes tests" });
  client.close();
}

describe.each(AGENTS)("on %s", (agent) => {
  const box = useSandbox(agent, OPTIONS);

  test("a merely discovered model makes no team, and an added one does on the next turn", async () => {
    box.play(FINISHED);
    await box.run();
    expect(JSON.stringify(box.server.requests[0].body)).not.toMatch(/delegate_task|lead a team/);
    await addMember(box);
    await box.json(["run", "--continue", "Again."]);
    expect(box.offered()).toContain(DELEGATE);
    expect(box.sent()).toContain("local/member: writes tests");
  });
});

describe.each(AGENTS)("a team on %s", (agent) => {
  const box = useSandbox(agent, OPTIONS);
  beforeAll(() => addMember(box));

  test("members work at once on a one-slot server, and their steps and usage are the leader's", async () => {
    // Each waits for the other, so that one after the other would never end.
    const meet = (own, other) =>
      inOrder(
        (call) => ({ calls: [call.bash(`touch ${own}; until [ -e ${other} ]; do sleep 0.05; done`)] }),
        (call) => ({ calls: [call.write(`${own}.txt`, "x")] }),
        { text: `Made ${own}.` },
      );
    const members = { left: meet("left", "right"), right: meet("right", "left") };
    box.playByModel({
      leader: inOrder(delegate("TASK-left", "TASK-right"), FINISHED),
      member: (request) => members[/TASK-(\w+)/.exec(JSON.stringify(request.body.messages))[1]](request),
    });
    const { last, lines } = await box.run();
    expect(last).toMatchObject({
      outcome: "done",
      text: FINISHED.text,
      steps: { toolCalls: 6 },
      usage: { inputTokens: 800 },
    });
    expect(last.steps.filesEdited.toSorted()).toEqual(["left", "left.txt", "right", "right.txt"]);
    expect(ofType(lines, "tool.finished").filter(({ parentCallId }) => parentCallId)).toHaveLength(4);
    expect(ofType(lines, "turn.ended")).toHaveLength(1);
    expect(new Set(lines.map(({ sessionId }) => sessionId)).size).toBe(1);
    const { messages } = box.server.requests.at(-1).body;
    const resultOf = ({ id }) => messages.find((message) => message.tool_call_id === id).content;
    expect(messages.find((message) => message.tool_calls).tool_calls.map(resultOf)).toEqual([
      expect.stringContaining("Made left"),
      expect.stringContaining("Made right"),
    ]);
    expect(box.offered(1)).not.toContain(DELEGATE);
  });

  test("a member's early end reaches the leader as a failure with its reason", async () => {
    box.playByModel({ leader: inOrder(delegate("Try."), FINISHED), member: inOrder(httpError(400, "Bad mood")) });
    const { lines } = await box.run();
    expect(ofType(lines, "member.ended")).toMatchObject([{ reason: "error" }]);
    expect(box.told()).toMatch(/did not finish the task \(error\).*Bad mood/);
  });

  test("a member's approval is the leader's", async () => {
    box.playByModel({
      leader: inOrder(delegate("Try."), FINISHED),
      member: inOrder((call) => ({ calls: [call.bash("touch made")] }), FINISHED),
    });
    expect((await box.run("--mode", "edits")).last.reason).toBe("approval_needed");
    expect(box.read("made")).toBeUndefined();
  });

  test("a mode that was narrowed during the turn stays so when a member starts", async () => {
    box.play(FINISHED);
    const { sessionId } = (await box.run()).last;
    const client = await box.connect();
    const narrowThenDelegate = async () => {
      await client.call("sessions.update", { sessionId, mode: "ask" });
      return delegate("Try.");
    };
    box.playByModel({
      leader: inOrder(narrowThenDelegate, FINISHED),
      member: inOrder((call) => ({ calls: [call.bash("touch made")] }), FINISHED),
    });
    const { last } = await box.run("--session", sessionId);
    client.close();
    expect([last.reason, box.read("made")]).toEqual(["approval_needed", undefined]);
  });

  test("stopping the leader stops its member", async () => {
    box.playByModel({ leader: inOrder(delegate("Try.")), member: inOrder({ text: "To begin", cut: "silence" }) });
    const id = await box.spawn();
    await eventually(() => expect(box.server.requests).toHaveLength(2));
    await box.aos(["stop", id]);
    await box.server.requests[1].closed;
    expect((await box.json(["worker", "status"])).last.turns).toBe(0);
  });

  test("a session with the model manager's tools pins itself, once the user approves", async () => {
    const pin = (_call, { body }) => ({
      calls: [
        {
          name: "pin_session",
          arguments: { sessionId: /sessionId is (\w+)/.exec(JSON.stringify(body.messages))[1], model: "local/member" },
        },
      ],
    });
    box.play(pin, FINISHED);
    const sessionId = await box.spawn("--model-tools");
    expect(await box.settled(sessionId)).toMatchObject({ state: "needs_approval", pinnedModel: null });
    await box.aos(["approve", sessionId]);
    expect(await box.settled(sessionId)).toMatchObject({ state: "done", pinnedModel: "local/member" });
  });
});
