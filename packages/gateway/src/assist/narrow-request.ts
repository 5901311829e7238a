import type { Route } from "@aos/models";
import type { AskModel, NarrowRequest } from "@aos/protocol";
import { type Exchange, GiveUp } from "../exchange.ts";
import type { Channel } from "../http/channel.ts";
import { textMessage } from "../neutral/messages.ts";
import type { NeutralRequest } from "../neutral/request.ts";
import { Output } from "../reply/output.ts";
import { ReplyLoop, type Result } from "../reply/reply-loop.ts";

const UNHEARD = { write() {}, restart() {}, end: () => ({}) };
const BAD_REQUEST = 400;

/** Asks beside the conversation: the client sees nothing of it, and a faulty reply is not nudged. */
export function narrowRequests(given: Exchange, channel: Channel): AskModel {
  const exchange = { ...given, settings: { ...given.settings, recovery: { nudges: 0 } } };
  const send = (request: NeutralRequest): Promise<Result> =>
    new ReplyLoop(exchange, request, new Output(UNHEARD, channel, exchange)).run();
  return async (narrow) => {
    const request = toNeutral(narrow, exchange);
    try {
      let { reply, draft } = await send(request);
      // The limit is made for the text alone, so a model that thinks first gets its usual one.
      if (reply.fault?.kind === "length" && draft.reasoningField)
        ({ reply, draft } = await send({ ...request, maxTokens: undefined }));
      return reply.fault
        ? undefined
        : withOpening(narrow.opening, reply.text.replace(/^[^]*<\/think>/, ""), exchange.route);
    } catch (error) {
      // A server that is down ends the turn. One that only refuses this request may well take the agent's own.
      if (error instanceof GiveUp && (error.compact || error.status === BAD_REQUEST)) return undefined;
      throw error;
    }
  };
}

function toNeutral(
  { system, prompt, opening, maxTokens, isGreedy }: NarrowRequest,
  { route }: Exchange,
): NeutralRequest {
  const messages = [textMessage("system", system), textMessage("user", prompt)];
  if (opening) messages.push(textMessage("assistant", opening));
  const sampling = isGreedy && { temperature: 0, topK: 1 };
  return { protocol: route.protocol, model: route.model, messages, tools: [], maxTokens, ...sampling };
}

/**
 * Some servers go on from the opening, some repeat it first, and some begin a reply of their own. Only of llama.cpp is
 * it known that a text with no fence at all goes on from there.
 */
function withOpening(opening: string | undefined, text: string, { server }: Route): string {
  const fences = text.match(/^```/gm)?.length ?? 0;
  const goesOn = fences % 2 === 1 ? !text.trimStart().startsWith("```") : fences === 0 && server === "llama.cpp";
  return opening && goesOn && !text.startsWith(opening) ? opening + text : text;
}
