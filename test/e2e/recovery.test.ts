import { asHermesText } from "@aos/scripted";
import { describe, expect, test } from "vitest";
import { AGENTS, KEY } from "../support/sandbox.ts";
import { FINISHED, httpError, ofType, textOf, useSandbox } from "../support/turns.ts";

const CONTENT = 'naïve "text"\n\twith a tab\n';
const write = (call) => ({ calls: [call.write("note.txt", CONTENT)] });

function asQwenXml({ name, arguments: input }) {
  const parameters = Object.entries(input).map(
    ([key, value]) => `<parameter=${key}>\n${value as string}\n</parameter>\n`,
  );
  return `<tool_call>\n<function=${name}>\n${parameters.join("")}</function>\n</tool_call>`;
}

describe.each(AGENTS)("on %s", (agent) => {
  const box = useSandbox(agent);

  test("a clean turn is Done, with its steps and usage, and only the gateway holds the key", async () => {
    box.play(write, FINISHED);
    const { last, lines, exitCode } = await box.run();
    expect(last).toMatchObject({
      type: "turn.ended",
      outcome: "done",
      reason: null,
      finishReason: "stop",
      text: FINISHED.text,
      steps: { toolCalls: 1, filesEdited: ["note.txt"], editsFailed: [] },
      usage: { inputTokens: 200, outputTokens: 20 },
    });
    expect(exitCode).toBe(0);
    expect(box.read("note.txt")).toBe(CONTENT);
    expect(ofType(lines, "repair")).toEqual([]);
    expect(box.server.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${KEY}`, `Bearer ${KEY}`]);
  });

  test("a nudge, a retry and a salvage each stand after the text that caused them", async () => {
    box.play(
      { reasoning: "A file.", text: "Let me create the file now:" },
      (call) => ({ text: `Here it is.\n${asHermesText(call.write("note.txt", CONTENT))}` }),
      { text: "Half of", cut: "close" },
      { text: " the answer." },
    );
    const { lines } = await box.run();
    const story = lines.map(({ type, kind, text }) => (type === "repair" ? `<${kind}>` : type === "text" ? text : ""));
    expect(story.join("")).toMatch(
      /^Let me create the file now:<nudge>\s*Here it is\.\s*<\w+>Half of<retry> the answer\.$/,
    );
  });

  test("usage is null where the server reports none", async () => {
    box.play({ ...FINISHED, usage: null });
    expect((await box.run()).last).toMatchObject({ outcome: "done", usage: null });
  });

  test("a retry keeps the finished steps, and runs none twice", async () => {
    box.play((call) => ({ calls: [call.bash("echo once >> runs.txt")] }), { text: "So far", cut: "reset" }, FINISHED);
    expect((await box.run()).last.outcome).toBe("done");
    expect(box.read("runs.txt")).toBe("once\n");
    expect(box.sent()).toContain("echo once");
  });

  test("a call in a stream that breaks is dropped, not run", async () => {
    box.play((call) => ({ calls: [call.bash("touch early.txt")], cut: "close" }), FINISHED);
    expect((await box.run()).last).toMatchObject({ outcome: "done", steps: { toolCalls: 0 } });
    expect(box.read("early.txt")).toBeUndefined();
  });
});

describe("whichever the agent", () => {
  const box = useSandbox("pi");

  test.each([
    ["Hermes", asHermesText],
    ["Qwen XML", asQwenXml],
  ])("a call written as %s text runs, and its markup is not shown", async (_name, render) => {
    box.play((call) => ({ text: `Here it comes.\n${render(call.write("note.txt", CONTENT))}` }), FINISHED);
    const { last, lines } = await box.run();
    expect(last.outcome).toBe("done");
    expect(box.read("note.txt")).toBe(CONTENT);
    expect(textOf(lines)).not.toMatch(/tool_call|function/);
    expect(ofType(lines, "repair")).toMatchObject([
      { kind: "salvaged_call", callId: ofType(lines, "tool.started")[0].callId },
    ]);
  });

  test.each([
    ["in a fence", (markup) => `A call is written so:\n\`\`\`\n${markup}\n\`\`\``],
    ["before prose", (markup) => `${markup}\nThat is only its shape.`],
  ])("a call %s never runs", async (_name, frame) => {
    box.play((call) => ({ text: frame(asHermesText(call.write("note.txt", CONTENT))) }));
    const { last, lines } = await box.run();
    expect(last.outcome).toBe("done");
    expect(textOf(lines)).toContain("<tool_call>");
    expect(box.read("note.txt")).toBeUndefined();
    expect(box.server.requests).toHaveLength(1);
  });

  test.each([
    ["a promise with no call", { text: "I'll write the note next." }],
    ["an empty reply", {}],
    ["only reasoning", { reasoning: "A note is wanted." }],
    ["a cut-off", { text: "The note should", finish: "length" }],
    ["a call of no tool", { text: asHermesText({ name: "publish", arguments: {} }) }],
    ["a 503", httpError(503, "Loading model")],
    ["a 429", httpError(429, "Slow down")],
    ["a reset stream", { text: "The note", cut: "reset" }],
    ["a closed stream", { text: "The note", cut: "close" }],
  ])("the turn goes on after %s", async (_name, fault) => {
    box.play(fault, write, FINISHED);
    const { last, lines } = await box.run();
    expect(last).toMatchObject({ outcome: "done", steps: { toolCalls: 1 } });
    expect(box.read("note.txt")).toBe(CONTENT);
    expect(ofType(lines, "repair")).toHaveLength(1);
    expect(box.server.requests).toHaveLength(3);
  });

  test.each(["Which file do you mean?", "It is in place. I can add tests if you like."])(
    "%j gets no nudge",
    async (text) => {
      box.play({ text });
      expect((await box.run()).last).toMatchObject({ outcome: "done", text });
      expect(box.server.requests).toHaveLength(1);
    },
  );
});
