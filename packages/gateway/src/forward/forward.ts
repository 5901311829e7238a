import type { IncomingHttpHeaders } from "node:http";
import { capitalised } from "@aos/protocol";
import { judgeText, type ToolSchema } from "@aos/replies";
import type { Failure } from "../client.ts";
import { type Exchange, GiveUp, reportReply } from "../exchange.ts";
import { fillsWindow, outputLimitMessage, windowFull } from "../failures.ts";
import type { Incoming } from "../http/incoming.ts";
import { type JsonObject, objectsOf, stringOf } from "../json.ts";
import { Attempt } from "../upstream/attempt.ts";
import { type Finish, readFinish } from "../upstream/finish-reasons.ts";
import { Retries } from "../upstream/retries.ts";
import { UpstreamError } from "../upstream/upstream-error.ts";
import { anthropic } from "./anthropic.ts";
import { google } from "./google.ts";
import type { Observed } from "./protocol.ts";
import { Relay } from "./relay.ts";
import { responses } from "./responses.ts";

const PROTOCOLS = { anthropic, google, "openai-responses": responses };

/** These switch features on, or keep a session at one cache. All other headers stay here, the token among them. */
const PASSED_HEADERS = ["anthropic-beta", "openai-beta", "session-id", "x-session-id", "x-session-affinity"];

/** Passes a request on in the agent's own protocol. Its reply is judged, but cannot be mended. */
export async function forward(exchange: Exchange, incoming: Incoming, name: keyof typeof PROTOCOLS): Promise<void> {
  const { route } = exchange;
  const { body, channel, target, headers } = incoming;
  const protocol = PROTOCOLS[name];
  const request = JSON.stringify(protocol.override(body, route));
  const retries = new Retries(exchange, body);
  for (;;) {
    const attempt = new Attempt(exchange);
    const relay = new Relay(protocol, channel);
    const { observed } = relay;
    try {
      await attempt
        .run(async () => relay.read(attempt, await attempt.post(target.path, request, passed(headers)), target.stream))
        .finally(
          () =>
            (observed.begun || observed.closed || observed.tokens) &&
            exchange.report({ type: "usage", usage: observed.tokens }),
        );
      const finish = readFinish(observed.closed ? observed.finishReason : undefined);
      if (finish === "window" || (finish === "length" && fillsWindow(observed.tokens, route.contextWindow))) {
        throw retries.overflow(windowFull(route, observed.finishReason));
      }
      conclude(exchange, observed, judge(observed, finish, toolsIn(body), route.maxTokens));
      return relay.end();
    } catch (error) {
      if (!(error instanceof UpstreamError)) throw error;
      if (relay.passedOn && error.reason !== "context") throw new GiveUp(error.explain(exchange));
      await retries.after(error);
    }
  }
}

function judge(
  { text, calls, finishReason }: Observed,
  finish: Finish,
  tools: ToolSchema[],
  limit?: number,
): Failure | undefined {
  const fault = calls ? undefined : judgeText(text, tools);
  const facts = { finishReason, reply: text };
  if (finish === "length")
    return { reason: "length", message: outputLimitMessage("The model hit its output limit", limit), ...facts };
  return fault && { reason: fault.kind, message: `${capitalised(fault.detail)}.`, ...facts };
}

function conclude(
  exchange: Exchange,
  { calls, finishReason = "stop", tokens }: Observed,
  failure: Failure | undefined,
): void {
  if (!failure) return reportReply(exchange, finishReason, calls ? [calls] : [], tokens);
  if (exchange.aside) throw new GiveUp(failure);
  exchange.conversation.replied([], 0);
  exchange.report({ type: "gave_up", aside: false, ...failure });
}

/** Google lists its tools one level deeper. */
function toolsIn(body: JsonObject): ToolSchema[] {
  return objectsOf(body.tools)
    .flatMap((tool) => (tool.functionDeclarations ? objectsOf(tool.functionDeclarations) : [tool]))
    .map((tool) => ({
      name: stringOf(tool.name) ?? "",
      parameters: tool.input_schema ?? tool.parametersJsonSchema ?? tool.parameters,
    }));
}

function passed(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => PASSED_HEADERS.includes(name)));
}
