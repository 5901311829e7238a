import { describe, expect, test } from "vitest";
import { AGENTS } from "../support/sandbox.ts";
import { eventually, FINISHED, inOrder, ofType, useSandbox } from "../support/turns.ts";

const verdict = (kind, missing = []) => ({
  calls: [{ name: "give_verdict", arguments: { verdict: kind, reasons: ["I read it."], missing } }],
});
const readTranscript = { calls: [{ name: "read_transcript", arguments: {} }] };
const MODELS = ["coder", "critic", "other"];
const WITH_ANALYST = ["--model", "local/coder", "--with-analyst", "local/critic"];

describe.each(AGENTS)("on %s", (agent) => {
  const box = useSandbox(agent, { models: MODELS });

  test("an analyst cannot write or run anything, also in full mode", async () => {
    box.write("a.txt", "apples");
    box.play(
      (call) => ({ calls: [call.write("b.txt", "x")] }),
      (call) => ({ calls: [call.read("a.txt")] }),
      (call) => ({ calls: [call.bash("touch c.txt")] }),
      verdict("done"),
      FINISHED,
    );
    const { last } = await box.json(["wait", await box.spawn("--role", "analyst")]);
    expect(last).toMatchObject({ outcome: "done", verdict: { verdict: "done", reasons: ["I read it."] } });
    expect(box.offered().filter((name) => /write|edit|bash|patch|task/.test(name))).toEqual([]);
    expect(box.sent()).toContain("apples");
    expect([box.read("b.txt"), box.read("c.txt")]).toEqual([undefined, undefined]);
  });

  test("an analyst that falls silent after its verdict is Done", async () => {
    box.play(verdict("blocked"), {});
    const { last } = await box.json(["wait", await box.spawn("--role", "analyst")]);
    expect(last).toMatchObject({ outcome: "done", verdict: { verdict: "blocked" } });
  });

  test("what an attached analyst finds missing goes back to the coder", async () => {
    box.playByModel({
      coder: inOrder({ text: "I wrote the poem." }, (call) => ({ calls: [call.write("poem.txt", "Roses")] }), FINISHED),
      critic: inOrder(
        readTranscript,
        verdict("continue", ["poem.txt does not exist."]),
        FINISHED,
        readTranscript,
        verdict("done"),
        FINISHED,
      ),
    });
    const { last, lines } = await box.run(...WITH_ANALYST);
    expect(last).toMatchObject({ outcome: "done", verdict: { verdict: "done" }, steps: { toolCalls: 1 } });
    expect(ofType(lines, "verdict").map((event) => event.verdict)).toEqual(["continue", "done"]);
    expect(box.told(box.requestsTo("critic")[1].index)).toMatch(/Do the task[^]*I wrote the poem/);
    expect(box.told(box.requestsTo("critic")[4].index)).toMatch(/poem.txt \(added[^]*\+Roses/);
    expect(box.sent(box.requestsTo("coder")[1].index)).toContain("poem.txt does not exist.");
    expect(box.offered(0)).not.toContain("give_verdict");
  });
});

describe("whichever the agent", () => {
  const box = useSandbox("pi", { models: MODELS });

  test("an analyst that gives no verdict is not Done, but a later question needs none", async () => {
    box.play({ text: "It looks fine." });
    const sessionId = await box.spawn("--role", "analyst");
    expect((await box.json(["wait", sessionId])).last.reason).toBe("no_tool_call");
    expect((await box.json(["send", sessionId, "continue"])).last.reason).toBe("no_tool_call");
    box.play({ text: "Because the tests cover it." });
    expect((await box.json(["send", sessionId, "Why?"])).last.outcome).toBe("done");
    expect(box.server.requests).toHaveLength(1);
  });

  test.each([
    ["continue", 3],
    ["blocked", 1],
    ["needs_you", 1],
  ])("work that is left at %s is not Done", async (kind, coderRequests) => {
    const critic = ({ body }) => (body.messages.at(-1).role === "tool" ? FINISHED : verdict(kind));
    box.playByModel({ coder: inOrder(FINISHED), critic });
    expect((await box.run(...WITH_ANALYST)).last).toMatchObject({ reason: "check_failed", verdict: { verdict: kind } });
    expect(box.requestsTo("coder")).toHaveLength(coderRequests);
  });

  test("an analyst joins a running session on its role's model, and a change of its model changes nothing else", async () => {
    box.writeSettings({ roles: { coder: "local/coder", analyst: "local/critic" } });
    const released = Promise.withResolvers();
    const accepts = ({ body }) => (body.messages.at(-1).role === "tool" ? FINISHED : verdict("done"));
    box.playByModel({ coder: () => released.promise, critic: accepts, other: accepts });
    const sessionId = await box.spawn();
    await eventually(() => expect(box.server.requests).toHaveLength(1));
    const client = await box.connect();
    const { analystId } = await client.call("sessions.update", { sessionId, analyst: {} });
    released.resolve(FINISHED);
    expect(ofType((await box.json(["wait", sessionId])).lines, "verdict")).toMatchObject([{ model: "local/critic" }]);

    await box.aos(["pin", analystId, "local/other"]);
    const { lines } = await box.json(["send", sessionId, "Once more."]);
    expect([lines[0].model, ofType(lines, "verdict")[0].model]).toEqual(["local/coder", "local/other"]);
    expect(await client.call("roles.get", {})).toMatchObject({ analyst: "local/critic" });
    client.close();
  });

  test("the doubts of an analyst that joins after the ending revise that ending", async () => {
    const doubts = ({ body }) => (body.messages.at(-1).role === "tool" ? FINISHED : verdict("continue"));
    box.playByModel({ coder: () => FINISHED, critic: doubts });
    const { sessionId } = (await box.run("--model", "local/coder")).last;
    await box.aos(["analyst", sessionId, "--model", "local/critic"]);
    const revised = { outcome: "ended_early", reason: "check_failed", verdict: { verdict: "continue" } };
    expect(await box.json(["wait", sessionId])).toMatchObject({ exitCode: 3, last: revised });
    await box.aos(["worker", "stop"]);
    expect((await box.json(["show", sessionId])).last).toMatchObject({ state: "ended_early", ending: revised });
  });
});
