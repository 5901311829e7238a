import { randomUUID } from "node:crypto";
import { type ChatMessage, pieces } from "../reply.ts";
import { type FullReply, namedEvent, type Protocol, textOf } from "./protocol.ts";

type ItemContent = string | { text?: string }[];
type InputItem = {
  type?: string;
  role?: string;
  content?: ItemContent;
  call_id?: string;
  name?: string;
  arguments?: string;
  output?: ItemContent;
};

interface ResponsesRequest {
  model: string;
  input: string | InputItem[];
  tools?: { name: string; description?: string; parameters?: object }[];
}

/** An output item: as it is announced, the deltas that fill it, and as it ends. */
interface OutputItem {
  empty: object;
  /** The event that announces its one part, if it has parts. */
  opening?: { type: string; part: object };
  deltas: { type: string; delta: string }[];
  item: { id: string; [field: string]: unknown };
}

export const responses: Protocol<ResponsesRequest> = {
  path: /\/v1\/responses$/,

  read: (request) => ({
    ...request,
    messages:
      typeof request.input === "string" ? [{ role: "user", content: request.input }] : request.input.flatMap(readItem),
    tools: request.tools?.map((tool) => ({ function: tool })),
  }),

  stream(reply) {
    const response = whole(reply);
    const itemEvents = outputsOf(reply).flatMap(({ empty, opening, deltas, item }, output_index) => [
      namedEvent("response.output_item.added", { output_index, item: { ...item, ...empty } }),
      ...[...(opening ? [opening] : []), ...deltas].map(({ type, ...fields }) =>
        namedEvent(type, { output_index, item_id: item.id, content_index: 0, summary_index: 0, ...fields }),
      ),
      namedEvent("response.output_item.done", { output_index, item }),
    ]);
    return {
      content: [
        namedEvent("response.created", { response: { ...response, status: "in_progress", output: [], usage: null } }),
        ...itemEvents,
      ],
      closing: [namedEvent(`response.${response.status}`, { response })],
    };
  },

  whole,
};

function whole(reply: FullReply): { status: string; [field: string]: unknown } {
  const { model, finish, usage } = reply;
  const completed = finish === "stop" || finish === "tool_calls";
  return {
    id: "resp_scripted",
    object: "response",
    created_at: 0,
    model,
    status: completed ? "completed" : "incomplete",
    incomplete_details: completed ? null : { reason: finish === "length" ? "max_output_tokens" : finish },
    output: outputsOf(reply).map(({ item }) => item),
    usage: usage && {
      input_tokens: usage.input,
      output_tokens: usage.output,
      total_tokens: usage.input + usage.output,
    },
  };
}

function outputsOf({ reasoning, text, calls }: FullReply): OutputItem[] {
  const content = [{ type: "output_text", text, annotations: [] }];
  const outputs: OutputItem[] = [
    {
      empty: { summary: [] },
      opening: { type: "response.reasoning_summary_part.added", part: { type: "summary_text", text: "" } },
      deltas: pieces(reasoning).map((delta) => ({ type: "response.reasoning_summary_text.delta", delta })),
      item: { id: `rs_${randomUUID()}`, type: "reasoning", summary: [{ type: "summary_text", text: reasoning }] },
    },
    {
      empty: { content: [], status: "in_progress" },
      opening: { type: "response.content_part.added", part: { ...content[0], text: "" } },
      deltas: pieces(text).map((delta) => ({ type: "response.output_text.delta", delta })),
      item: { id: `msg_${randomUUID()}`, type: "message", role: "assistant", status: "completed", content },
    },
    ...calls.map(({ id, name, json }) => ({
      empty: { arguments: "", status: "in_progress" },
      deltas: [{ type: "response.function_call_arguments.delta", delta: json }],
      item: { id: `fc_${id}`, type: "function_call", status: "completed", call_id: id, name, arguments: json },
    })),
  ];
  return outputs.filter(({ deltas }) => deltas.length > 0);
}

function readItem({
  type,
  role,
  content,
  call_id: id = "",
  name = "",
  arguments: input = "",
  output,
}: InputItem): ChatMessage[] {
  if (type === "function_call")
    return [{ role: "assistant", tool_calls: [{ id, function: { name, arguments: input } }] }];
  if (type === "function_call_output") return [{ role: "tool", tool_call_id: id, content: textOf(output) }];
  return role ? [{ role, content: textOf(content) }] : [];
}
