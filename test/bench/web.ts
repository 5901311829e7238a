// How soon a session of 10,000 events opens in Chromium, and how smooth the page stays while a reply streams into it.
// Run with: node_modules/.bin/node test/bench/web.ts
import { DatabaseSync } from "node:sqlite";
import { type EventBody, locateHome } from "@aos/protocol";
import type { Page } from "playwright-core";
import { launchChromium, openApp } from "../support/browser.ts";
import { createSandbox, MODEL } from "../support/sandbox.ts";

const EVENTS = 10_000;
const OPENINGS = 7;
const STEPS_PER_TURN = 12;
const LAST_WORDS = "The history ends here.";
const PARAGRAPH = "The **total** now counts each `quantity`, and a [discount](https://example.com) stops at zero.\n\n";
const DIFF = `--- a.ts\n+++ a.ts\n@@ -1,8 +1,8 @@\n${" const kept = 1;\n".repeat(6)}-old\n-old\n+new\n+new\n`;

function* history(): Generator<EventBody> {
  for (;;) {
    yield { type: "turn.started", prompt: "Fix the cart.", agent: "pi", model: MODEL, mode: "edits" };
    for (let step = 0; step < STEPS_PER_TURN; step++) {
      const callId = `call-${step}`;
      yield { type: "reasoning", text: "I should look at the next file. ".repeat(4) };
      for (const text of PARAGRAPH.match(/.{1,40}/gs) ?? []) yield { type: "text", text };
      yield { type: "usage", inputTokens: 9000, outputTokens: 200, model: MODEL, contextWindow: 65_536 };
      yield { type: "tool.started", callId, tool: "edit", title: "Edit a.ts", input: { path: "a.ts" } };
      const result = step % 3 === 0 ? { output: "Edited.", diff: DIFF } : { output: "A line of a file.\n".repeat(80) };
      yield { type: "tool.finished", callId, ok: true, ...result };
    }
    const steps = { toolCalls: STEPS_PER_TURN, filesEdited: ["a.ts"], editsFailed: [] };
    yield {
      type: "turn.ended",
      outcome: "done",
      reason: null,
      notice: null,
      finishReason: "stop",
      text: "",
      steps,
      usage: null,
      verifiedBy: [],
      warnings: [],
    };
  }
}

/** Written straight into the stopped worker's database, since an agent would take minutes over it. */
function storeHistory(database: string, sessionId: string) {
  using store = new DatabaseSync(database);
  const insert = store.prepare("INSERT INTO events VALUES (?, ?, ?)");
  const bodies = [...history().take(EVENTS - 1), { type: "notice", text: LAST_WORDS }];
  store.exec("BEGIN");
  for (const [index, body] of bodies.entries()) {
    insert.run(sessionId, index + 1, JSON.stringify({ ...body, sessionId, seq: index + 1, at: Date.now() }));
  }
  store.exec("COMMIT");
}

/** Milliseconds from the start of the navigation until the frame that shows the last event. */
async function timeOpening(page: Page) {
  const shown = await page.waitForFunction(
    (words) => document.querySelector(".thread")?.textContent.endsWith(words) && performance.now(),
    LAST_WORDS,
  );
  return Number(await shown.jsonValue());
}

/** The gaps between frames, for as long as the activity line is shown. */
function recordFrames() {
  return new Promise<number[]>((resolve) => {
    const times: number[] = [];
    requestAnimationFrame(function frame(time) {
      times.push(time);
      if (document.querySelector(".activity")) requestAnimationFrame(frame);
      else resolve(times.slice(1).map((later, index) => later - (times[index] ?? 0)));
    });
  });
}

/** Milliseconds of CPU that the page's main thread spends on `work`. A busy machine hardly changes this. */
async function cpuOf(page: Page, work: () => Promise<unknown>) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await work();
  const { metrics } = await devtools.send("Performance.getMetrics");
  return Math.round(1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN));
}

const quantile = (values: number[], share: number) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? NaN);

const reply = Array.from({ length: 200 }, (_, index) => `${index}: ${PARAGRAPH}`).join("");
await using sandbox = await createSandbox({ script: () => ({ text: reply, pauseMs: 2 }) });
const { sessionId } = await (await sandbox.connect()).call("sessions.create", { project: sandbox.project });
await sandbox.aos(["worker", "stop"]);
storeHistory(locateHome(sandbox.env).database, sessionId);

await using browser = await launchChromium();
const openings = [];
for (let run = 0; run < OPENINGS; run++) {
  // Each has a browser context of its own, and so an empty cache.
  await using app = await openApp(browser, sandbox, `/sessions/${sessionId}`);
  openings.push(await timeOpening(app.page));
}

await using app = await openApp(browser, sandbox, `/sessions/${sessionId}`);
const openingCpu = await cpuOf(app.page, () => app.page.reload().then(() => timeOpening(app.page)));
await app.page.getByLabel("Message").fill("Explain it at length.");
await app.page.keyboard.press("Enter");
await app.page.getByText("Writing…").waitFor();
let gaps: number[] = [];
const streamingCpu = await cpuOf(app.page, async () => (gaps = await app.page.evaluate(recordFrames)));

console.log(
  `Opening ${EVENTS} events, ${OPENINGS} times: median ${quantile(openings, 0.5)} ms, slowest ${quantile(openings, 1)} ms`,
);
console.log(
  `Streaming ${reply.length} characters over ${gaps.length} frames: median gap ${quantile(gaps, 0.5)} ms, ` +
    `95th percentile ${quantile(gaps, 0.95)} ms, longest ${quantile(gaps, 1)} ms`,
);
console.log(
  `Main thread CPU: ${openingCpu} ms to open, ${(streamingCpu / gaps.length).toFixed(1)} ms a frame to stream`,
);
