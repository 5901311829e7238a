// Requests a second through `aos gateway` and through another proxy, in front of the same scripted server.
// AOS_BENCH_PEER is the proxy's command, with {upstream} for that server's origin and {port} for its own port.
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { asHermesText } from "@aos/scripted";
import { execa } from "execa";
import { freePort } from "../support/ports.ts";
import { createSandbox, MODEL } from "../support/sandbox.ts";
import { figure, timed } from "../support/timing.ts";

const REQUESTS = 1600;
const CONNECTIONS = 16;
const MIN_LEAD = 2;

const parameters = { type: "object", properties: { path: { type: "string" } }, required: ["path"] };
const tools = [{ type: "function", function: { name: "read", description: "Read a file.", parameters } }];
const call = { name: "read", arguments: { path: "a.txt" } };
const REPLIES = { "a structured call": { calls: [call] }, "a call written as text": { text: asHermesText(call) } };

/** On a connection of its own, since a peer may not keep one open. */
async function ask({ baseUrl, apiKey }, stream) {
  const headers = { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  const body = JSON.stringify({ model: MODEL, stream, tools, messages: [{ role: "user", content: "Read a.txt." }] });
  const [response] = await once(
    request(`${baseUrl}/chat/completions`, { method: "POST", agent: false, headers }).end(body),
    "response",
  );
  const answer = await text(response);
  if (!answer.includes('"tool_calls"')) throw new Error(`${baseUrl} gave no call: ${answer.slice(0, 300)}`);
}

async function rate(proxy, stream) {
  const connection = async () => {
    for (let sent = 0; sent < REQUESTS / CONNECTIONS; sent++) await ask(proxy, stream);
  };
  return (REQUESTS * 1000) / (await timed(() => Promise.all(Array.from({ length: CONNECTIONS }, connection))));
}

async function compare(peerCommand) {
  await using box = await createSandbox({ script: () => ({ calls: [call] }) });
  const gateway = (await box.json(["gateway"])).last;
  const port = await freePort();
  const upstream = new URL(box.server.baseUrl).origin;
  const [command, ...args] = peerCommand.replace("{upstream}", upstream).replace("{port}", port).split(" ");
  const running = execa(command, args, { env: box.env, extendEnv: false, stdio: "ignore", reject: false });
  const peer = { baseUrl: `http://127.0.0.1:${port}/v1` };
  try {
    for (
      let tries = 0;
      tries < 100 &&
      (await ask(peer, false).then(
        () => false,
        () => true,
      ));
      tries++
    )
      await sleep(200);
    for (const proxy of [gateway, peer]) await rate(proxy, true);
    for (const [name, reply] of Object.entries(REPLIES)) {
      for (const stream of [true, false]) {
        box.server.play(() => reply);
        const [ours, theirs] = [await rate(gateway, stream), await rate(peer, stream)];
        const value = `${ours.toFixed(0)} a second, ${(ours / theirs).toFixed(1)}x the peer's ${theirs.toFixed(0)}`;
        figure(`${name}, ${stream ? "streamed" : "not streamed"}`, value, ours < theirs * MIN_LEAD && `${MIN_LEAD}x`);
      }
    }
  } finally {
    running.kill();
  }
}

if (process.env.AOS_BENCH_PEER) await compare(process.env.AOS_BENCH_PEER);
else console.log("Skipped, since AOS_BENCH_PEER names no proxy. See docs/figures.md.");
