import { callsFor } from "@aos/scripted";
import { describe, expect, test } from "vitest";
import { AGENTS } from "../support/sandbox.ts";
import { FINISHED, httpError, inOrder, NEVER, ofType, textOf, useSandbox } from "../support/turns.ts";

const SUMMARY = { text: "SUMMARY: four long files were read." };
const OVERFLOW = httpError(
  400,
  "request (140000 tokens) exceeds the available context size (131072 tokens), try increasing it",
);
const FILES = [1, 2, 3, 4].map((number) => `long-${number}.txt`);

describe.each(AGENTS)("on %s", (agent) => {
  const box = useSandbox(agent, { contextWindow: 131_072 });
  const summaries = () => box.server.requests.filter(({ body }) => !body.tools?.length);

  /** Reads enough that there is something to compact, then plays `steps`. */
  function playAfterReading(summary, ...steps) {
    for (const file of FILES)
      box.write(file, Array.from({ length: 800 }, (_, line) => `${file} has these words on line ${line}.`).join("\n"));
    const reads = FILES.map((file, index) => (_call, { body }) => ({
      calls: [callsFor(body).read(file)],
      usage: { input: 2000 + index * 9000, output: 10 },
    }));
    const [own, aside] = [inOrder(...reads, ...steps), inOrder(summary)];
    box.server.play((request) => (request.body.tools?.length ? own(request) : aside(request)));
  }

  test("an overflow is compacted, with its own activity, and the summary is not chat", async () => {
    playAfterReading(SUMMARY, OVERFLOW, FINISHED);
    const { last, lines } = await box.run();
    expect(last).toMatchObject({ outcome: "done", text: FINISHED.text });
    expect(ofType(lines, "activity").map(({ activity }) => activity)).toContain("compacting");
    expect(ofType(lines, "compacted")).toHaveLength(1);
    expect(textOf(lines)).not.toContain("SUMMARY");
    expect(box.sent()).toContain("SUMMARY");
  });

  test("an overflow that outlasts one compaction is context", async () => {
    playAfterReading(SUMMARY, OVERFLOW);
    const { last, lines } = await box.run();
    expect(last).toMatchObject({ reason: "context", steps: { toolCalls: 4 } });
    expect(ofType(lines, "compacted")).toHaveLength(1);
  });

  // Claude Code compacts only a conversation that has a reply.
  test.each(agent === "claude" ? [1] : [0, 1])(
    "an overflow after %i short steps is compacted too, whatever window was claimed",
    async (steps) => {
      box.write("short.txt", "A line.");
      const reads = Array.from({ length: steps }, () => (call) => ({ calls: [call.read("short.txt")] }));
      const own = inOrder(...reads, OVERFLOW, FINISHED);
      box.server.play((request) => (request.body.tools?.length ? own(request) : SUMMARY));
      const { last, lines } = await box.run();
      expect([last.outcome, ofType(lines, "compacted").length]).toEqual(["done", 1]);
    },
  );

  test("an overflow with nothing to compact is context", async () => {
    box.server.play(({ body }) => (body.tools?.length ? OVERFLOW : SUMMARY));
    expect((await box.run()).last.reason).toBe("context");
    expect(box.server.requests.length).toBeLessThan(5);
  });

  test("nothing after a compaction says so", async () => {
    playAfterReading(SUMMARY, OVERFLOW, {});
    expect((await box.run()).last.reason).toBe("compaction_empty");
  });

  test("a compaction that never ends is a stall, and says so", async () => {
    box.writeSettings({ timeouts: { stallMs: 3000 } });
    playAfterReading(NEVER, OVERFLOW);
    expect((await box.run()).last).toMatchObject({
      reason: "stalled",
      notice: expect.stringContaining("did not finish compacting"),
    });
  });

  test("a compaction that fails is no Done", async () => {
    playAfterReading(httpError(401, "Invalid API key"), OVERFLOW, FINISHED);
    expect((await box.run()).last.outcome).toBe("ended_early");
  });

  test("dropped connections on a large context compact it before the last retry", async () => {
    const dropped = { cut: "reset" };
    playAfterReading(SUMMARY, dropped, dropped, dropped, FINISHED);
    expect((await box.run()).last.outcome).toBe("done");
    expect(summaries()[0].index).toBe(FILES.length + 3);
  });
});
