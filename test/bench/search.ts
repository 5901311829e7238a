// Times a search of 5,000 sessions, each with five prompts of 60 words, over the socket of a warm worker.
import { locateHome } from "@aos/protocol";
import { openDatabase } from "../../packages/worker/src/store/database.ts";
import { Store } from "../../packages/worker/src/store/store.ts";
import { createSandbox, MODEL } from "../support/sandbox.ts";
import { figure, median } from "../support/timing.ts";

const SESSIONS = 5000;
const PROMPTS = 5;
const WORDS = 60;
const VOCABULARY = 20_011;
const LIMIT_MS = 100;

const word = (index: number) => ((index * 7919) % VOCABULARY).toString(36).padStart(6, "word");
const promptOf = (index: number) =>
  `Please ${Array.from({ length: WORDS }, (_, at) => word(index * WORDS + at)).join(" ")}`;

await using box = await createSandbox();
const first = await (await box.connect()).call("sessions.create", { project: box.project });
await box.aos(["worker", "stop"]);
{
  using database = openDatabase(locateHome(box.env).database);
  const store = new Store(database);
  const [template] = store.sessionsStartingWith(first.sessionId);
  if (!template) throw new Error("The first session was not stored.");
  for (let index = 0; index < SESSIONS; index++) {
    const sessionId = index.toString(16).padStart(12, "0");
    const prompts = Array.from({ length: PROMPTS }, (_, turn) => promptOf(index * PROMPTS + turn));
    if (index === 0) prompts.push("The needle is in the oldest haystack.");
    const turn = { type: "turn.started", sessionId, agent: "pi", model: MODEL, mode: "edits", at: index } as const;
    const events = prompts.map((prompt, at) => ({ ...turn, prompt, seq: at + 1 }));
    store.save({ ...template, sessionId, title: promptOf(index).slice(0, 80), updatedAt: index }, events);
  }
}

const worker = await box.connect();
const searches = [
  ["words of one old session", "haystack needle", 1],
  ["a word of every session", "please", 50],
  ["a word of none", "wordless", 0],
  ["five common parts, and an id", "please word or wo rd 000000001000", 1],
] as const;
for (const [name, search, expected] of searches) {
  const ms = await median(11, async () => {
    const { sessions } = await worker.call("sessions.list", { search });
    if (sessions.length !== expected) throw new Error(`"${search}" found ${sessions.length} sessions.`);
  });
  figure(name, `${ms.toFixed(1)} ms`, ms >= LIMIT_MS && `${LIMIT_MS} ms`);
}
worker.close();
