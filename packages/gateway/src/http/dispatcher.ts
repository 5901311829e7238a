import { type Route, toolsFix, windowFix } from "@aos/models";
import { type AdaptedRequest, messageOf, Refusal, SUBAGENT_HEADER } from "@aos/protocol";
import type { Failure, GatewayClient } from "../client.ts";
import { Conversation, conversationOf } from "../conversation.ts";
import { type Exchange, GiveUp } from "../exchange.ts";
import type { JsonObject } from "../json.ts";
import { answer } from "../reply/answer.ts";
import { KnownWorkarounds } from "../request/workarounds.ts";
import { countTokens } from "../upstream/count-tokens.ts";
import { SlotQueue } from "../upstream/slot-queue.ts";
import { CODECS } from "../wire/codecs.ts";
import { errorForAgent, errorForClient, gaveUp, sendError } from "./client-error.ts";
import type { Incoming } from "./incoming.ts";
import { passedHeaders } from "./passed-headers.ts";

type Context = Pick<Exchange, "signal" | "conversation" | "summary" | "isAside" | "prepareCall">;

/** Opens an exchange for each request, hands it to the loop, and tells everyone if it fails. */
export class Dispatcher {
  readonly #queues = new Map<string, SlotQueue>();
  readonly #workarounds = new KnownWorkarounds();

  async answer(given: Incoming): Promise<void> {
    const adapted = given.client.adapter?.adaptRequest(given.body, given.headers) ?? asItCame(given);
    const incoming = { ...given, body: adapted.body };
    const { client, target, channel, body } = incoming;
    const isAdmitted = client.classifier?.admits(countTools(body)) ?? true;
    const context = contextOf(incoming, adapted);
    // The retries and nudges of an agent with an adapter cannot all be switched off, and would double the gateway's.
    const givenUp = client.adapter && context.conversation.givenUp;
    if (!isAdmitted || givenUp) return sendError(channel, gaveUp(givenUp), target.protocol);
    try {
      const request = CODECS[target.protocol].readRequest(body, target.name);
      const exchange = await this.#open(incoming, context);
      if (target.action === "count_tokens")
        return channel.json(200, { input_tokens: await countTokens(exchange, request) });
      checkUsable(exchange, incoming);
      if (target.stream) channel.keepAlive();
      await answer(exchange, request, channel);
    } catch (error) {
      fail(context, incoming, error);
    }
  }

  async #open({ client, target, headers }: Incoming, context: Context): Promise<Exchange> {
    const route = await client.route(target.provider, target.model, target.protocol);
    return {
      ...context,
      client,
      target,
      route,
      headers: passedHeaders(headers, target.protocol !== route.protocol),
      settings: client.settings(),
      queue: this.#queueOf(route),
      workarounds: this.#workarounds,
      report: (report) => client.report(report, route),
    };
  }

  #queueOf({ baseUrl, slots }: Route): SlotQueue | undefined {
    if (!slots) return undefined;
    const queue = this.#queues.get(baseUrl) ?? new SlotQueue();
    this.#queues.set(baseUrl, queue);
    queue.slots = slots;
    return queue;
  }
}

/** An agent with a harness offers no tools when it asks for a summary. */
function asItCame({ client, headers, body }: Incoming): AdaptedRequest {
  const subagent = headers[SUBAGENT_HEADER]?.toString();
  return { body, subagent, isSummary: client.supervised && countTools(body) === 0 };
}

function contextOf({ client, channel, body }: Incoming, { subagent, isSummary }: AdaptedRequest): Context {
  const { adapter, classifier } = client;
  const turn = client.signal();
  return {
    signal: turn ? AbortSignal.any([turn, channel.signal]) : channel.signal,
    // Clients that share a token share no conversation.
    conversation: client.supervised ? conversationOf(turn ?? client, subagent) : new Conversation(),
    summary: isSummary,
    isAside: () => isSummary || subagent !== undefined || classifier?.isAside(countTools(body)) === true,
    prepareCall: adapter && ((call) => adapter.prepareCall({ ...call, subagent })),
  };
}

function countTools({ tools }: JsonObject): number {
  return Array.isArray(tools) ? tools.length : 0;
}

function checkUsable({ route, conversation, summary }: Exchange, { body }: Incoming): void {
  const name = `${route.provider}/${route.model}`;
  if (route.tools === false && !route.toolsInPrompt && countTools(body) > 0) {
    const message = `${name} cannot call tools: its server or chat template leaves them out. ${toolsFix(route)}`;
    throw new GiveUp({ reason: "error", message }, { status: 400 });
  }
  if (conversation.stuckCompacting && !summary) {
    const message = `The conversation was compacted again and again with no progress, so the window is too small for this task. ${windowFix(route)}`;
    throw new GiveUp({ reason: "context", message });
  }
}

function fail(
  { isAside, signal, conversation }: Context,
  { client, channel, target }: Incoming,
  thrown: unknown,
): void {
  const error = signal.aborted ? new Refusal("The request was stopped.", "conflict") : expected(client, thrown);
  const failure: Failure = error instanceof GiveUp ? error.failure : { reason: "error", message: error.message };
  if (target.action === "count_tokens") return sendError(channel, errorForClient(error), target.protocol);
  if (!signal.aborted) client.report({ type: "gave_up", aside: isAside(), ...failure }, target);
  if (!(error instanceof GiveUp && error.compact)) {
    conversation.ended();
    if (!signal.aborted) conversation.givenUp = failure.message;
  }
  sendError(
    channel,
    client.supervised ? errorForAgent(error, client.adapter && failure.message) : errorForClient(error),
    target.protocol,
  );
}

function expected(client: GatewayClient, thrown: unknown): GiveUp | Refusal {
  if (thrown instanceof GiveUp || thrown instanceof Refusal) return thrown;
  return new GiveUp({
    reason: "error",
    message: client.mask(`A fault in aos ended the request: ${messageOf(thrown)}`),
  });
}
