import { Refusal } from "@aos/protocol";
import * as z from "zod";

const HistoryCall = z.looseObject({
  id: z.string().nullish(),
  function: z.looseObject({ name: z.string().nullish(), arguments: z.unknown().optional() }),
});
export type HistoryCall = z.infer<typeof HistoryCall>;

const Part = z.looseObject({ type: z.string(), text: z.string().optional() });
export type Part = z.infer<typeof Part>;

const Message = z.looseObject({
  role: z.string(),
  content: z.union([z.string(), z.array(Part)]).nullish(),
  tool_calls: z.array(HistoryCall).nullish(),
  tool_call_id: z.string().nullish(),
});
export type Message = z.infer<typeof Message>;

const Tool = z.looseObject({
  function: z.looseObject({ name: z.string(), description: z.string().optional(), parameters: z.unknown().optional() }),
});

/** The fields that the gateway reads. All others go to the server as they are. */
const ChatRequest = z.looseObject({
  model: z.string(),
  messages: z.array(Message).min(1),
  tools: z.array(Tool).nullish(),
  stream: z.boolean().nullish(),
  stream_options: z.looseObject({ include_usage: z.boolean().nullish() }).nullish(),
  max_tokens: z.number().nullish(),
  max_completion_tokens: z.number().nullish(),
  n: z.literal(1, "the gateway gives one choice").nullish(),
  logprobs: z.literal(false, "a mended reply has none").nullish(),
});
export type ChatRequest = z.infer<typeof ChatRequest>;

/** Returns the body itself, since a copy would change the order of keys, and with it a prompt that lists the tools. */
export function parseChatRequest(body: unknown): ChatRequest {
  const [issue] = ChatRequest.safeParse(body).error?.issues ?? [];
  if (issue) throw new Refusal(`The request's ${issue.path.join(".")} is not valid (${issue.message}).`);
  return body as ChatRequest;
}

export function outputLimit(request: ChatRequest): number | undefined {
  return request.max_completion_tokens ?? request.max_tokens ?? undefined;
}
