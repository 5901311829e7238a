import { type Route, toolsFix, windowFix } from "@aos/models";
import { messageOf, Refusal } from "@aos/protocol";
import { answerChat } from "../chat/answer-chat.ts";
import { Lessons } from "../chat/requests/lessons.ts";
import type { Failure, GatewayClient, GatewayReport } from "../client.ts";
import { Conversation, conversationOf } from "../conversation.ts";
import { type Exchange, GiveUp } from "../exchange.ts";
import { forward } from "../forward/forward.ts";
import type { JsonObject } from "../json.ts";
import { SlotQueue } from "../upstream/slot-queue.ts";
import { errorForAgent, errorForClient, sendError } from "./client-error.ts";
import type { Incoming } from "./incoming.ts";

type Context = Pick<Exchange, "signal" | "conversation" | "summary" | "aside">;

/** Opens an exchange for each request, hands it to its protocol, and tells everyone if it fails. */
export class Dispatcher {
  readonly #queues = new Map<string, SlotQueue>();
  readonly #lessons = new Lessons();

  async answer(incoming: Incoming): Promise<void> {
    const { client, target, channel, body } = incoming;
    const context = contextOf(incoming);
    try {
      const route = await client.route(target.provider, target.model, target.protocol);
      const report = (what: GatewayReport): void => client.report(what, route);
      const exchange = { ...context, client, route, settings: client.settings(), queue: this.#queueOf(route), report };
      checkUsable(exchange, incoming);
      if (target.stream) channel.keepAlive();
      if (target.protocol === "openai") await answerChat(exchange, body, channel, this.#lessons);
      else await forward(exchange, incoming, target.protocol);
    } catch (error) {
      fail(context, incoming, error);
    }
  }

  #queueOf({ baseUrl, slots }: Route): SlotQueue | undefined {
    if (!slots) return undefined;
    const queue = this.#queues.get(baseUrl) ?? new SlotQueue();
    this.#queues.set(baseUrl, queue);
    queue.slots = slots;
    return queue;
  }
}

function contextOf({ client, headers, body, channel }: Incoming): Context {
  const turn = client.signal();
  const subagent = headers["x-opencode-parent-session-id"] ? String(headers["x-opencode-session-id"]) : undefined;
  const summary = client.supervised && !offersTools(body);
  return {
    signal: turn ? AbortSignal.any([turn, channel.signal]) : channel.signal,
    // Clients that share a token share no conversation.
    conversation: client.supervised ? conversationOf(turn ?? client, subagent) : new Conversation(),
    summary,
    aside: summary || subagent !== undefined,
  };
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
  if (route.tools === false && !(route.toolsInPrompt && target.protocol === "openai") && offersTools(body)) {
    const message = `${name} cannot call tools: its server or chat template leaves them out. ${toolsFix(route)}`;
    throw new GiveUp({ reason: "error", message }, { status: 400 });
  }
  if (conversation.stuckCompacting && !summary) {
    const message = `The conversation was compacted again and again with no progress, so the window is too small for this task. ${windowFix(route)}`;
    throw new GiveUp({ reason: "context", message });
  }
}

function fail({ aside, signal, conversation }: Context, { client, channel, target }: Incoming, thrown: unknown): void {
  const error = signal.aborted ? new Refusal("The request was stopped.", "conflict") : expected(client, thrown);
  const failure: Failure = error instanceof GiveUp ? error.failure : { reason: "error", message: error.message };
  if (!signal.aborted) client.report({ type: "gave_up", aside, ...failure }, target);
  if (!(error instanceof GiveUp && error.compact)) conversation.ended();
  sendError(channel, client.supervised ? errorForAgent(error) : errorForClient(error), target.protocol);
}

function expected(client: GatewayClient, thrown: unknown): GiveUp | Refusal {
  if (thrown instanceof GiveUp || thrown instanceof Refusal) return thrown;
  return new GiveUp({
    reason: "error",
    message: client.mask(`A fault in aos ended the request: ${messageOf(thrown)}`),
  });
}
