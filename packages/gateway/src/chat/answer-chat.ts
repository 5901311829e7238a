import type { Exchange } from "../exchange.ts";
import type { Channel } from "../http/channel.ts";
import type { JsonObject } from "../json.ts";
import { deliver } from "./deliver.ts";
import { StreamedOutput } from "./outputs/streamed-output.ts";
import { WholeOutput } from "./outputs/whole-output.ts";
import { Recovery } from "./recovery.ts";
import { parseChatRequest } from "./requests/chat-request.ts";
import type { Lessons } from "./requests/lessons.ts";
import { Prompt } from "./requests/prompt.ts";

/** Answers a chat completion with one good reply, or says why there is none. */
export async function answerChat(given: Exchange, body: JsonObject, channel: Channel, lessons: Lessons): Promise<void> {
  const request = parseChatRequest(body);
  const output = request.stream ? new StreamedOutput(channel, request) : new WholeOutput(channel, request);
  const exchange = output instanceof StreamedOutput && !given.aside ? placingRepairs(given, output) : given;
  const prompt = new Prompt(exchange, request, lessons);
  deliver(exchange, request, output, await new Recovery(exchange, request, prompt, output).run());
}

/** A report reaches the worker before the text that travels through the agent, so a repair says where it belongs. */
function placingRepairs(exchange: Exchange, output: StreamedOutput): Exchange {
  return {
    ...exchange,
    report: (report) =>
      exchange.report(report.type === "repair" && output.length > 0 ? { ...report, after: output.length } : report),
  };
}
