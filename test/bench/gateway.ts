// The gateway beside a direct connection: time to the first token, chunks and requests a second, and large replies.
// It runs in a process of its own, so its CPU time is known apart from the rest. Usage: node test/bench/gateway.ts
import { fork } from "node:child_process";
import { once } from "node:events";
import { Agent, createServer, request } from "node:http";
import { Readable } from "node:stream";
import { startGateway } from "../../packages/gateway/src/index.ts";
import { Settings } from "../../packages/protocol/src/index.ts";
import { PI_TOOLS } from "../../packages/replies/test/support.ts";
import { middleOf } from "../support/timing.ts";

const MEGABYTE = 1_000_000;
const CHUNKS = 200_000;
const REQUESTS = 4000;
const PAIRS = 300;
const CONNECTIONS = 16;
const FRAMES_A_WRITE = 64;

const frame = (delta, finish_reason = null) =>
  `data: ${JSON.stringify({ id: "chatcmpl-1", object: "chat.completion.chunk", created: 1, model: "m", choices: [{ index: 0, delta, finish_reason }] })}\n\n`;
const body = (messages) =>
  JSON.stringify({
    model: "local/m",
    stream: true,
    messages,
    tools: PI_TOOLS.map((tool) => ({ type: "function", function: tool })),
  });
const SHORT = body([{ role: "user", content: "Go on." }]);
const LONG = body(
  Array.from({ length: 200 }, (_, index) => ({ role: index % 2 ? "assistant" : "user", content: "word ".repeat(100) })),
);

const agent = new Agent({ keepAlive: true });
let writes = [];

async function serveGateway(baseUrl) {
  const gateway = await startGateway();
  const settings = Settings.parse({ recovery: { nudges: 0 } });
  gateway.grant("token", {
    supervised: true,
    settings: () => settings,
    route: async (provider, model) => ({ provider, model, protocol: "openai", baseUrl }),
    listModels: async () => [],
    mask: (text) => text,
    signal: () => undefined,
    report() {},
  });
  process.on("message", () => process.send(process.cpuUsage())).on("disconnect", () => process.exit());
  process.send(gateway.origin);
}

/** Sets the reply. Pieces are numbered by the caller, since a reply that repeats itself is stopped. */
function reply(count, piece) {
  const frames = Array.from({ length: count }, (_, index) => frame({ content: piece(index) }));
  frames.push(`${frame({}, "stop")}data: [DONE]\n\n`);
  writes = Array.from({ length: Math.ceil(frames.length / FRAMES_A_WRITE) }, (_, index) =>
    Buffer.from(frames.slice(index * FRAMES_A_WRITE, (index + 1) * FRAMES_A_WRITE).join("")),
  );
}

/** Returns the time to the first piece of text, in milliseconds. */
async function ask(origin, payload = SHORT) {
  const start = performance.now();
  const options = { method: "POST", agent, headers: { authorization: "Bearer token" } };
  const [response] = await once(request(`${origin}/v1/chat/completions`, options).end(payload), "response");
  let first;
  let tail = "";
  for await (const bytes of response) {
    first ??= performance.now() - start;
    tail = (tail + bytes.subarray(-16)).slice(-16);
  }
  if (!tail.includes("[DONE]")) throw new Error(`The reply ended in ${tail}`);
  return first;
}

async function main() {
  const upstream = createServer((incoming, response) =>
    incoming.resume().on("end", () => Readable.from(writes).pipe(response)),
  );
  await once(upstream.listen(0, "127.0.0.1"), "listening");
  const direct = `http://127.0.0.1:${upstream.address().port}`;
  const child = fork(import.meta.filename, [`${direct}/v1`]);
  const [gateway] = await once(child, "message");

  async function cpuMs() {
    child.send("cpu");
    const [{ user, system }] = await once(child, "message");
    return (user + system) / 1000;
  }
  async function timed(work) {
    const [cpu, start] = [await cpuMs(), performance.now()];
    await work();
    return { wall: performance.now() - start, cpu: (await cpuMs()) - cpu };
  }
  async function rate(name, count, work) {
    const [bare, through] = [await timed(() => work(direct)), await timed(() => work(gateway))];
    const perSecond = (ms) => Math.round((count / ms) * 1000).toLocaleString("en");
    console.log(
      `${name} a second: ${perSecond(through.wall)} (direct ${perSecond(bare.wall)}; by the gateway's CPU time ${perSecond(through.cpu)})`,
    );
  }

  reply(5, (index) => `Word ${index}. `);
  const asker = async (origin) => {
    for (let count = 0; count < REQUESTS / CONNECTIONS; count++) await ask(origin);
  };
  const askMany = (origin) => Promise.all(Array.from({ length: CONNECTIONS }, () => asker(origin)));
  await askMany(gateway);
  await rate("requests", REQUESTS, askMany);

  for (const [name, payload] of [
    ["a short prompt", SHORT],
    ["a 100 KB prompt", LONG],
  ]) {
    const pairs = [];
    const { cpu } = await timed(async () => {
      while (pairs.length < PAIRS) pairs.push([await ask(direct, payload), await ask(gateway, payload)]);
    });
    const [bare, through] = [0, 1].map((side) => middleOf(pairs.map((pair) => pair[side])));
    console.log(
      `first token, ${name}: +${(through - bare).toFixed(2)} ms (median; direct ${bare.toFixed(2)} ms; CPU for the whole request ${(cpu / PAIRS).toFixed(2)} ms)`,
    );
  }

  reply(CHUNKS, (index) => (index % 12 ? ` w${index}` : ".\n"));
  await rate("chunks", CHUNKS, ask);

  for (const [name, start] of [
    ["prose", "The loop ends early in step "],
    ["unclosed openers", '<tool_call>{"name":"write","step":'],
  ]) {
    const times = [];
    for (const size of [MEGABYTE, 10 * MEGABYTE]) {
      reply(size / 50, (index) => `${start}${index}`.padEnd(49, ".") + "\n");
      const { wall, cpu } = await timed(() => ask(gateway));
      times.push(`${size / MEGABYTE} MB in ${Math.round(wall)} ms (CPU ${Math.round(cpu)} ms)`);
    }
    console.log(`${name}: ${times.join(", ")}`);
  }
  process.exit();
}

await (process.send ? serveGateway(process.argv[2]) : main());
