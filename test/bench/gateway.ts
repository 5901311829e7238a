// The gateway beside a direct connection: time to the first token, chunks and requests a second, and large replies.
// The first two are measured for each pair of a client's and a server's protocol.
// It runs in a process of its own, so its CPU time is known apart from the rest. Usage: node test/bench/gateway.ts
import { fork } from "node:child_process";
import { once } from "node:events";
import { Agent, createServer, request } from "node:http";
import { Readable } from "node:stream";
import { startGateway } from "../../packages/gateway/src/index.ts";
import { Settings } from "../../packages/protocol/src/index.ts";
import { PI_TOOLS } from "../../packages/replies/test/support.ts";
import { PROTOCOLS } from "../../packages/scripted/src/play.ts";
import { fillIn } from "../../packages/scripted/src/protocols/protocol.ts";
import { CLIENT_PROTOCOLS, requestIn } from "../support/protocols.ts";
import { figure, middleOf } from "../support/timing.ts";

const MEGABYTE = 1_000_000;
const CHUNKS = 200_000;
const REQUESTS = 1600;
const PAIRS = 100;
const MAX_ADDED_MS = 2;
const SERVER_PROTOCOLS = [...CLIENT_PROTOCOLS, "ollama"];
const CONNECTIONS = 16;
const FRAMES_A_WRITE = 64;

const frame = (delta, finish_reason = null) =>
  `data: ${JSON.stringify({ id: "chatcmpl-1", object: "chat.completion.chunk", created: 1, model: "m", choices: [{ index: 0, delta, finish_reason }] })}\n\n`;
const tools = PI_TOOLS.map((tool) => ({ type: "function", function: tool }));
const PROMPTS = {
  "a short prompt": [{ role: "user", content: "Go on." }],
  "a 100 KB prompt": Array.from({ length: 199 }, (_, index) => ({
    role: index % 2 ? "assistant" : "user",
    content: "word ".repeat(100),
  })),
};
const askedIn = (protocol, messages = PROMPTS["a short prompt"]) =>
  requestIn(protocol, { model: "m", stream: true, messages, tools });
const CHAT = askedIn("openai");
const SHORT_TEXT = "One, two, and three.";

/** The short reply in each protocol, ready to send. */
const SHORT_REPLIES = PROTOCOLS.map((protocol) => {
  const { content, closing } = protocol.stream(fillIn({ text: SHORT_TEXT }, "m"));
  return { path: protocol.path, writes: [Buffer.from([...content, ...closing].join(""))] };
});

const agent = new Agent({ keepAlive: true });
let writes;

async function serveGateway(origin) {
  const gateway = await startGateway();
  const settings = Settings.parse({ recovery: { nudges: 0 } });
  gateway.grant("token", {
    supervised: true,
    settings: () => settings,
    route: async (provider, model) => ({
      provider,
      model,
      protocol: provider,
      baseUrl: provider === "ollama" ? origin : `${origin}/v1`,
    }),
    listModels: async () => [],
    mask: (text) => text,
    signal: () => undefined,
    report({ reason }) {
      if (reason === "loop") throw new Error("The reply was stopped as a loop, so its time would mean nothing.");
    },
  });
  process.on("message", () => process.send(process.cpuUsage())).on("disconnect", () => process.exit());
  process.send(gateway.origin);
}

/** Lines that differ only in a number count as a loop. */
const inLetters = (number) => number.toString(26).replaceAll(/\d/g, (digit) => "qrstuvwxyz"[digit]);

/** Sets a long reply. The caller makes its pieces differ, since a reply that repeats itself is stopped. */
function reply(count, piece) {
  const frames = Array.from({ length: count }, (_, index) => frame({ content: piece(index) }));
  frames.push(`${frame({}, "stop")}data: [DONE]\n\n`);
  writes = Array.from({ length: Math.ceil(frames.length / FRAMES_A_WRITE) }, (_, index) =>
    Buffer.from(frames.slice(index * FRAMES_A_WRITE, (index + 1) * FRAMES_A_WRITE).join("")),
  );
}

/** Returns the time to the first bytes, which come with the first text, in milliseconds. */
async function ask(base, { path, body } = CHAT) {
  const start = performance.now();
  const options = { method: "POST", agent, headers: { authorization: "Bearer token" } };
  const [response] = await once(request(base + path, options).end(body), "response");
  let first;
  let tail = "";
  for await (const bytes of response) {
    first ??= performance.now() - start;
    tail = (tail + bytes.subarray(-1000)).slice(-1000);
  }
  if (!/\[DONE\]|message_stop|"completed"|"STOP"/.test(tail)) throw new Error(`The reply ended in ${tail}`);
  return first;
}

async function main() {
  const upstream = createServer((incoming, response) => {
    const short = SHORT_REPLIES.find(({ path }) => path.test(incoming.url.split("?")[0]));
    incoming.resume().on("end", () => Readable.from(writes ?? short.writes).pipe(response));
  });
  await once(upstream.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${upstream.address().port}`;
  const direct = `${origin}/v1`;
  const child = fork(import.meta.filename, [origin]);
  const [gatewayOrigin] = await once(child, "message");
  const gatewayTo = (protocol) => `${gatewayOrigin}/p/${protocol}`;
  const gateway = gatewayTo("openai");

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

  async function addedMs(base, asked) {
    const pairs = [];
    while (pairs.length < PAIRS) pairs.push([await ask(direct, asked), await ask(base, asked)]);
    const [bare, through] = [0, 1].map((side) => middleOf(pairs.map((pair) => pair[side])));
    return through - bare;
  }

  for (const client of CLIENT_PROTOCOLS) {
    for (const server of SERVER_PROTOCOLS) {
      const [base, asked] = [gatewayTo(server), askedIn(client)];
      const asker = async () => {
        for (let count = 0; count < REQUESTS / CONNECTIONS; count++) await ask(base, asked);
      };
      const { wall, cpu } = await timed(() => Promise.all(Array.from({ length: CONNECTIONS }, asker)));
      const added = [];
      for (const messages of Object.values(PROMPTS)) added.push(await addedMs(base, askedIn(client, messages)));
      const times = Object.keys(PROMPTS).map((name, index) => `+${added[index].toFixed(2)} ms on ${name}`);
      const value = `${times.join(", ")}; ${Math.round((REQUESTS / wall) * 1000)} requests a second, ${(cpu / REQUESTS).toFixed(2)} ms of CPU each`;
      figure(`${client} to ${server}`, value, Math.max(...added) > MAX_ADDED_MS && `${MAX_ADDED_MS} ms`);
    }
  }

  reply(CHUNKS, (index) => (index % 12 ? ` w${index}` : ".\n"));
  await rate("chunks", CHUNKS, ask);

  for (const [name, start] of [
    ["prose", "The loop ends early in step "],
    ["unclosed openers", '<tool_call>{"name":"write","step":'],
  ]) {
    const times = [];
    for (const size of [MEGABYTE, 10 * MEGABYTE]) {
      reply(size / 50, (index) => `${start}${inLetters(index)}`.padEnd(49, ".") + "\n");
      const { wall, cpu } = await timed(() => ask(gateway));
      times.push(`${size / MEGABYTE} MB in ${Math.round(wall)} ms (CPU ${Math.round(cpu)} ms)`);
    }
    console.log(`${name}: ${times.join(", ")}`);
  }
  process.exit();
}

await (process.send ? serveGateway(process.argv[2]) : main());
