import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { Refusal, Settings } from "@aos/protocol";
import { startScriptedServer } from "@aos/scripted";
import OpenAI from "openai";
import { onTestFinished } from "vitest";
import { startGateway } from "../src/index.ts";

export const TOKEN = "gateway-token";
export const KEY = "sk-upstream-secret";

const string = { type: "string" };
const tool = (name, properties) => ({
  type: "function",
  function: { name, description: name, parameters: { type: "object", properties, required: Object.keys(properties) } },
});
export const TOOLS = [tool("read", { path: string }), tool("write", { path: string, content: string })];
export const WRITE = { name: "write", arguments: { path: "out.txt", content: "héllo\n" } };
export const ASK = { model: "local/scripted", messages: [{ role: "user", content: "Write the file." }], tools: TOOLS };

export const httpError = (status, message, headers) => ({ error: { status, headers, body: { error: { message } } } });

/** A gateway before a scripted server. An array plays its replies in order, and the last one for ever. */
export async function rig(script, options = {}) {
  const play = Array.isArray(script) ? ({ index }) => script[index] ?? script.at(-1) : script;
  const server = await startScriptedServer(play);
  onTestFinished(() => server.close());
  const baseUrl = options.route?.protocol === "ollama" ? new URL(server.baseUrl).origin : server.baseUrl;
  const { requests } = server;
  return { ...(await gatewayTo(baseUrl, options)), server, requests, sent: (index) => requests.at(index).body };
}

/** A gateway before a server that writes its own bytes. */
export async function rawRig(handler, options) {
  let count = 0;
  const server = createServer((request, response) => handler(response, count++, request));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return gatewayTo(`http://127.0.0.1:${server.address().port}`, options);
}

export async function gatewayTo(baseUrl, { supervised = false, route, settings } = {}) {
  const gateway = await startGateway();
  onTestFinished(() => gateway.close());
  const reports = [];
  const turn = new AbortController();
  const client = {
    supervised,
    settings: () => Settings.parse({ retry: { delaysMs: [1, 2, 3] }, ...settings }),
    async route(provider, model) {
      if (provider !== "local") throw new Refusal(`There is no provider named ${provider}.`, "not_found");
      return { provider, model, protocol: "openai", baseUrl, key: KEY, ...route };
    },
    listModels: async () => ["local/scripted"],
    mask: (text) => text,
    signal: () => turn.signal,
    report: (report) => reports.push(report),
  };
  gateway.grant(TOKEN, client);
  const openai = new OpenAI({ baseURL: `${gateway.origin}/v1`, apiKey: TOKEN });
  return {
    gateway,
    client,
    openai,
    turn,
    reports,
    reported: (type) => reports.filter((report) => report.type === type),
    chat: (fields, options) => chat(openai, fields, options),
    post: (path, body, headers) =>
      fetch(gateway.origin + path, {
        method: "POST",
        headers: { authorization: `Bearer ${TOKEN}`, ...headers },
        body: typeof body === "string" ? body : JSON.stringify(body),
      }),
  };
}

/** Streams one reply with the official client. A failure is returned as `error`, with what came before it. */
async function chat(openai, fields, options) {
  const reply = { text: "", reasoning: "", calls: [], rawCalls: [] };
  try {
    const request = { ...ASK, stream: true, stream_options: { include_usage: true }, ...fields };
    for await (const { choices, usage } of await openai.chat.completions.create(request, options)) {
      const { delta = {}, finish_reason } = choices[0] ?? {};
      reply.text += delta.content ?? "";
      reply.reasoning += delta.reasoning_content ?? delta.reasoning ?? "";
      reply.rawCalls.push(...(delta.tool_calls ?? []));
      reply.finish ??= finish_reason;
      reply.usage ??= usage;
    }
  } catch (error) {
    reply.error = error;
  }
  reply.calls = reply.rawCalls.map((call) => ({
    name: call.function.name,
    arguments: JSON.parse(call.function.arguments),
  }));
  return reply;
}

export const sse = (...events) =>
  events.map((event) => `data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`).join("");
export const delta = (fields, finish_reason = null) => ({ choices: [{ index: 0, delta: fields, finish_reason }] });
/** Events that have their type for a name, as in Anthropic's and the Responses protocol. */
export const namedSse = (...events) => events.map((event) => `event: ${event.type}\n${sse(event)}`).join("");

/** A gateway before a server that sends these bodies in order, and the last for ever. An array is a status and JSON. */
export async function replayRig(replies, options) {
  const requests = [];
  const answer = async (response, index, request) => {
    requests[index] = { url: request.url, headers: request.headers, body: await json(request) };
    const reply = replies[index] ?? replies.at(-1);
    if (Array.isArray(reply)) response.writeHead(reply[0]).end(JSON.stringify(reply[1]));
    else response.end(reply);
  };
  return { ...(await rawRig(answer, options)), requests };
}
