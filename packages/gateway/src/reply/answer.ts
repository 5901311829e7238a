import { assistedReply } from "../assist/assisted-reply.ts";
import type { Failure } from "../client.ts";
import { type Exchange, GiveUp } from "../exchange.ts";
import type { Channel } from "../http/channel.ts";
import { argumentsObject, argumentsText, callsIn, newCallId } from "../neutral/messages.ts";
import type { CallPart, NeutralRequest } from "../neutral/request.ts";
import type { ReplyEnd } from "../neutral/stream.ts";
import type { ReplyTarget } from "../wire/codec.ts";
import { CODECS } from "../wire/codecs.ts";
import { Output } from "./output.ts";
import { ReplyLoop, type Result } from "./reply-loop.ts";

/** Answers a request with one good reply, or says why there is none. */
export async function answer(given: Exchange, request: NeutralRequest, channel: Channel): Promise<void> {
  const { protocol, stream } = given.target;
  const send: ReplyTarget["send"] = stream ? (event, name) => channel.event(event, name) : () => {};
  const alias = request.model === given.route.model ? {} : { model: request.model };
  const output = new Output(CODECS[protocol].writeReply({ request, alias, send }), channel, given);
  const exchange = stream && !given.isAside() ? placingRepairs(given, output) : given;
  const assistant = exchange.isAside() ? undefined : exchange.client.assistant;
  const result = await (assistant
    ? assistedReply({ assistant, exchange, request, output, channel })
    : new ReplyLoop(exchange, request, output).run());
  // The usage is the last request's, which is what fills the window.
  const { usage } = result.draft;
  if (result.failure) output.end({ reason: giveUp(exchange, result.failure), calls: [], opaqueCalls: [], usage });
  else output.end({ ...(await prepared(exchange, accept(exchange, request, result))), usage });
}

async function prepared({ prepareCall }: Exchange, end: ReplyEnd): Promise<ReplyEnd> {
  if (!prepareCall) return end;
  const calls = end.calls.map(async (call) => ({
    ...call,
    arguments: await prepareCall({ id: call.id, name: call.name, input: argumentsObject(call) }),
  }));
  return { ...end, calls: await Promise.all(calls) };
}

/** A report reaches the worker before the text that travels through the agent, so a repair says where it belongs. */
function placingRepairs(exchange: Exchange, output: Output): Exchange {
  return {
    ...exchange,
    report: (report) =>
      exchange.report(report.type === "repair" && output.length > 0 ? { ...report, after: output.length } : report),
  };
}

/** Reports a final reply, before the client gets its calls. */
function accept(exchange: Exchange, request: NeutralRequest, result: Result): ReplyEnd {
  const { isAside, summary, conversation, route } = exchange;
  const { finish, usage, opaqueCalls } = result.draft;
  const calls = identifyCalls(request, result);
  for (const { kind, message, callIndex = -1 } of result.reply.repairs) {
    exchange.report({ type: "repair", kind, message, callId: calls[callIndex]?.id });
  }
  const made = [
    ...calls.map((call) => call.name + argumentsText(call)),
    ...opaqueCalls.map((call) => JSON.stringify(call)),
  ];
  if (summary) conversation.summarised();
  else conversation.replied(made, (usage?.tokens.inputTokens ?? 0) / (route.contextWindow ?? Infinity));
  exchange.report({ type: "replied", finishReason: finish?.reason ?? "stop", aside: isAside() });
  return { reason: made.length > 0 ? "calls" : "stop", calls, opaqueCalls, finish };
}

/** Returns the reason that an unmendable reply ends with, or throws where it must be an error. */
function giveUp(exchange: Exchange, failure: Failure): "stop" | "length" {
  const { client, conversation } = exchange;
  const aside = exchange.isAside();
  if (client.supervised ? aside : failure.reason !== "length") throw new GiveUp(failure);
  conversation.replied([], 0);
  conversation.givenUp = failure.message;
  exchange.report({ type: "gave_up", aside, ...failure });
  return client.supervised ? "stop" : "length";
}

/** Keeps the server's ids, unless the history has them already: some servers start at `call_0` in every reply. */
function identifyCalls({ messages }: NeutralRequest, { draft, reply }: Result): CallPart[] {
  if (reply.calls.length === 0) return [];
  const used = new Set(callsIn(messages).map(({ id }) => id));
  return reply.calls.map(({ id, name, arguments: input }) => ({
    type: "call",
    id: id && !used.has(id) ? id : newCallId(),
    name,
    arguments: input,
    native: draft.callNatives.get(id),
  }));
}
