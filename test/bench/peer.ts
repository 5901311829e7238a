// Requests a second through `aos gateway` and through another proxy, in front of the same scripted server.
// The peer gets chat completions, and aos each protocol, both translated and not.
// AOS_BENCH_PEER is the proxy's command, with {upstream} for that server's origin and {port} for its own port.
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { gatewayUrl, splitModelName } from "@aos/protocol";
import { asHermesText } from "@aos/scripted";
import { execa } from "execa";
import { freePort } from "../support/ports.ts";
import { requestIn } from "../support/protocols.ts";
import { createSandbox, KEY, MODEL } from "../support/sandbox.ts";
import { figure, timed } from "../support/timing.ts";

const REQUESTS = 800;
const CONNECTIONS = 16;
const MIN_LEAD = 2;

const parameters = { type: "object", properties: { path: { type: "string" } }, required: ["path"] };
const tools = [{ type: "function", function: { name: "read", description: "Read a file.", parameters } }];
const call = { name: "read", arguments: { path: "a.txt" } };
const REPLIES = { "a structured call": { calls: [call] }, "a call written as text": { text: asHermesText(call) } };

/** A model for each protocol in which the scripted server is reached. */
const MODELS = {
  openai: MODEL,
  anthropic: "anthropic/claude",
  "openai-responses": "openai/gpt-5-codex",
  google: "google/gemini",
};
/** The client's protocol, and the server's. */
const PAIRS = Object.keys(MODELS).flatMap((client) => [
  [client, client],
  [client, client === "openai" ? "anthropic" : "openai"],
]);

function askedIn(protocol, model, stream) {
  return requestIn(protocol, { model, stream, tools, messages: [{ role: "user", content: "Read a.txt." }] });
}

/** On a connection of its own, since a peer may not keep one open. */
async function ask({ baseUrl, apiKey }, { path, body }) {
  const headers = { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  const [response] = await once(
    request(baseUrl + path, { method: "POST", agent: false, headers }).end(body),
    "response",
  );
  const answer = await text(response);
  if (!/"(tool_calls|tool_use|function_call|functionCall)"/.test(answer))
    throw new Error(`${baseUrl} gave no call: ${answer.slice(0, 300)}`);
}

async function rate(proxy, asked) {
  const connection = async () => {
    for (let sent = 0; sent < REQUESTS / CONNECTIONS; sent++) await ask(proxy, asked);
  };
  return (REQUESTS * 1000) / (await timed(() => Promise.all(Array.from({ length: CONNECTIONS }, connection))));
}

async function compare(peerCommand) {
  await using box = await createSandbox({ script: () => ({ calls: [call] }) });
  for (const model of Object.values(MODELS).slice(1)) {
    const provider = model.split("/")[0];
    await box.aos(["providers", "add", provider, "--base-url", box.server.baseUrl, "--key-stdin"], { input: KEY });
    await box.aos(["models", "add", model, "--context-window", "65536"]);
  }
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
      (await ask(peer, askedIn("openai", MODEL, false)).then(
        () => false,
        () => true,
      ));
      tries++
    )
      await sleep(200);
    const ourRate = (client, server, stream) => {
      const { provider, id } = splitModelName(MODELS[server]);
      const baseUrl = gatewayUrl(new URL(gateway.baseUrl).origin, provider);
      return rate({ ...gateway, baseUrl }, askedIn(client, id, stream));
    };
    await rate(peer, askedIn("openai", MODEL, true));
    for (const pair of PAIRS) await ourRate(...pair, true);
    for (const [name, reply] of Object.entries(REPLIES)) {
      for (const stream of [true, false]) {
        box.server.play(() => reply);
        console.log(`${name}, ${stream ? "streamed" : "not streamed"}`);
        const theirs = await rate(peer, askedIn("openai", MODEL, stream));
        for (const pair of PAIRS) {
          box.server.play(() => reply);
          const ours = await ourRate(...pair, stream);
          const value = `${ours.toFixed(0)} a second, ${(ours / theirs).toFixed(1)}x the peer's ${theirs.toFixed(0)}`;
          figure(`  ${pair.join(" to ")}`, value, ours < theirs * MIN_LEAD && `${MIN_LEAD}x`);
        }
      }
    }
  } finally {
    running.kill();
  }
}

if (process.env.AOS_BENCH_PEER) await compare(process.env.AOS_BENCH_PEER);
else console.log("Skipped, since AOS_BENCH_PEER names no proxy. See docs/figures.md.");
