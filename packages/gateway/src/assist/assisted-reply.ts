import type { AskModel, Assistant, PlainCall } from "@aos/protocol";
import type { Reply, ModelCall } from "@aos/replies";
import type { Exchange } from "../exchange.ts";
import type { Channel } from "../http/channel.ts";
import type { NeutralRequest } from "../neutral/request.ts";
import { Draft } from "../reply/draft.ts";
import type { Output } from "../reply/output.ts";
import { ReplyLoop, type Result } from "../reply/reply-loop.ts";
import { forcesBySchema, withForcedCall } from "./forced-call.ts";
import { narrowRequests } from "./narrow-request.ts";
import { convertCall, reshape } from "./plain-form.ts";

interface Assisted {
  assistant: Assistant;
  exchange: Exchange;
  request: NeutralRequest;
  output: Output;
  channel: Channel;
}

/** The reply loop with an assistant around it. Whatever it yields is an ordinary reply, in the agent's own tools. */
export async function assistedReply({ assistant, exchange, request, output, channel }: Assisted): Promise<Result> {
  const ask = narrowRequests(exchange, channel);
  const offered = request.tools.map(({ name }) => name);
  const canEdit = ["write", "edit"].every((plain) => offered.some((name) => name.toLowerCase() === plain));
  const shortcut = canEdit ? await assistant.shortcut(ask) : undefined;
  if (shortcut) {
    const { text = "", calls } = shortcut;
    if (text) output.write({ type: "text", text });
    const reply: Reply = { rest: { text: "", reasoning: "" }, text, raw: text, calls: [], repairs: [] };
    return { draft: new Draft(output, [], { text: "" }), reply: withCalls(reply, calls, request) };
  }

  const step = assistant.nextStep(offered);
  const shaped = reshape(request, step, assistant.plainTools);
  const result = await new ReplyLoop(
    exchange,
    step.forcesCall ? withForcedCall(shaped, exchange.route, step.forcedTools) : shaped,
    output,
  ).run();
  // The call came as text because it was asked for so, which is no fault of the model's.
  if (step.forcesCall && forcesBySchema(exchange.route))
    result.reply.repairs = result.reply.repairs.filter(({ kind }) => kind !== "salvaged_call");
  const calls: (PlainCall & ModelCall)[] = [];
  for (const call of result.reply.calls) calls.push(await revised(call, assistant, ask));
  // Calls in the agent's own tools that nothing replaced go on to the letter.
  const isUntouched = !step.tools && calls.every(({ repair }) => !repair);
  return isUntouched ? result : { ...result, reply: withCalls(result.reply, calls, request) };
}

async function revised(call: ModelCall, assistant: Assistant, ask: AskModel): Promise<PlainCall & ModelCall> {
  const plain = convertCall(call, assistant.plainTools);
  const better = plain && (await assistant.revise(plain, ask));
  return better ? { ...better, id: call.id } : call;
}

function withCalls(reply: Reply, calls: (PlainCall & ModelCall)[], { tools }: NeutralRequest): Reply {
  const rewrites = calls.flatMap(({ repair: message }, callIndex) =>
    message ? [{ kind: "rewrite" as const, message, callIndex }] : [],
  );
  return {
    ...reply,
    calls: calls.map((call) => ({
      id: call.id,
      ...(convertCall(call, tools) ?? { name: call.name, arguments: call.arguments }),
    })),
    repairs: [...reply.repairs, ...rewrites],
  };
}
