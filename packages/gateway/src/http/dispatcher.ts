import type { IncomingHttpHeaders } from "node:http";
import { type Route, toolsFix, windowFix } from "@aos/models";
import { messageOf, Refusal } from "@aos/protocol";
import { answerChat } from "../chat/answer-chat.ts";
import { Lessons } from "../chat/requests/lessons.ts";
import type { GatewayClient } from "../client.ts";
import { conversationOf } from "../conversation.ts";
import { type Exchange, GiveUp } from "../exchange.ts";
import { type JsonObject, stringOf } from "../json.ts";
import { SlotQueue } from "../upstream/slot-queue.ts";
import type { Channel } from "./channel.ts";
import { errorForAgent, errorForClient, sendError } from "./client-error.ts";
import type { Target } from "./target.ts";

export interface Incoming {
  client: GatewayClient;
  target: Target;
  headers: IncomingHttpHeaders;
  body: JsonObject;
  channel: Channel;
}

/** Opens an exchange for each request, hands it to its protocol, and tells everyone if it fails. */
export class Dispatcher {
  readonly #queues = new Map<string, SlotQueue>();
  readonly #lessons = new Lessons();

  async answer(incoming: Incoming): Promise<void> {
    const { client, target, channel, body } = incoming;
    const turn = client.signal();
    const route = await client.route(target.provider, target.model);
    const exchange = this.#open(incoming, route, turn);
    try {
      checkUsable(exchange, incoming);
      if (target.stream) channel.keepAlive();
      if (target.protocol === "openai") await answerChat(exchange, body, channel, this.#lessons);
    } catch (error) {
      fail(exchange, incoming, error);
    }
  }

  #open({ client, headers, body, channel }: Incoming, route: Route, turn: AbortSignal | undefined): Exchange {
    const subagent =
      headers["x-opencode-parent-session-id"] && (stringOf(headers["x-opencode-session-id"]) ?? "subagent");
    const summary = client.supervised && !offersTools(body);
    return {
      client,
      route,
      settings: client.settings(),
      signal: turn ? AbortSignal.any([turn, channel.signal]) : channel.signal,
      // Clients that share a token share no conversation.
      conversation: conversationOf(client.supervised ? (turn ?? client) : channel, stringOf(subagent)),
      summary,
      aside: summary || Boolean(subagent),
      queue: this.#queueOf(route),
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

function offersTools({ tools }: JsonObject): boolean {
  return Array.isArray(tools) && tools.length > 0;
}

function checkUsable({ route, conversation, summary }: Exchange, { target, body }: Incoming): void {
  const name = `${route.provider}/${route.model}`;
  if (target.protocol !== (route.protocol === "ollama" ? "openai" : route.protocol)) {
    throw new Refusal(
      `${name} speaks the ${route.protocol} protocol, and the gateway does not translate ${target.protocol} to it.`,
    );
  }
  if (route.tools === false && !route.toolsInPrompt && offersTools(body)) {
    const message = `${name} cannot call tools: its server or chat template leaves them out. ${toolsFix(route)}`;
    throw new GiveUp({ reason: "error", message }, { status: 400 });
  }
  if (conversation.stuckCompacting && !summary) {
    const message = `The conversation was compacted again and again with no progress, so the window is too small for this task. ${windowFix(route)}`;
    throw new GiveUp({ reason: "context", message });
  }
}

function fail(exchange: Exchange, { client, channel, target }: Incoming, thrown: unknown): void {
  const { aside, signal, conversation } = exchange;
  const stopped = signal.aborted;
  const error = thrown instanceof GiveUp && !stopped ? thrown : unplanned(client, stopped, thrown);
  if (!stopped) exchange.report({ type: error.compact ? "overflow" : "gave_up", aside, ...error.failure });
  if (!error.compact) conversation.ended();
  sendError(channel, client.supervised ? errorForAgent(error) : errorForClient(error), target.protocol);
}

function unplanned(client: GatewayClient, stopped: boolean, thrown: unknown): GiveUp {
  if (stopped) return new GiveUp({ reason: "error", message: "The request was stopped." });
  if (thrown instanceof Refusal) return new GiveUp({ reason: "error", message: thrown.message }, { status: 400 });
  return new GiveUp({
    reason: "error",
    message: client.mask(`A fault in aos ended the request: ${messageOf(thrown)}`),
  });
}
