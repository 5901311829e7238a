import type { ErrorCause, ServerError } from "@aos/models";
import type { JsonObject } from "../json.ts";
import type { Message, NeutralRequest, RequestOptions } from "../neutral/request.ts";
import * as history from "./history-repairs.ts";
import { dropImages } from "./images.ts";

type Answers = (error: ServerError) => boolean;

/** A change that makes a request acceptable to a server or template that refused it. */
export type RequestRepair = {
  message: string;
  answers: Answers;
  /** It mends one request, and would cost others something, so it is not kept for the model. */
  once?: boolean;
} & (
  | { of: "request"; apply(request: NeutralRequest): NeutralRequest }
  /** For fields that only the wire has. */
  | { of: "body"; apply(body: JsonObject): JsonObject }
);

const WANTS_REASONING =
  /reasoning_content.{0,60}(must be passed|is missing|is required)|missing.{0,20}reasoning_content/i;
const TAKES_NO_TEMPERATURE = /\btemperature\b.{0,30}(not support|deprecated)|unsupported.{0,30}\btemperature\b/i;
const WANTS_SIGNATURE = /missing a thought_signature/i;
const DOUBTS_REASONING = /signature|thinking.{0,30}blocks?\b|encrypted.content|'reasoning'|\brs_\w/i;

/** In the order in which they are tried, and in which they apply. */
export const REQUEST_REPAIRS: readonly RequestRepair[] = [
  inHistory(caused("unpaired_calls"), history.pairCalls, "Paired the calls in the history with their results."),
  inHistory(caused("developer_role"), history.renameDeveloper, "Sent the developer message as a system message."),
  inHistory(
    caused("late_system"),
    history.gatherSystem,
    "Moved the system messages to the start, for the chat template.",
  ),
  inHistory(caused("no_system"), history.systemAsUser, "Sent the system message as the user's, for the chat template."),
  inHistory(caused("roles_alternate"), history.alternateRoles, "Made the roles alternate, for the chat template."),
  inHistory(caused("call_ids"), history.shortenCallIds, "Shortened the call ids, for the chat template."),
  inHistory(
    caused("images"),
    (messages) => dropImages(messages, "this model cannot read images"),
    "Left out images, which this model cannot read.",
  ),
  inHistory(says(WANTS_REASONING), history.fillReasoning, "Gave every reply in the history a reasoning_content."),
  inHistory(says(WANTS_SIGNATURE), history.signCalls, "Marked the calls in the history that Gemini has not signed."),
  inHistory(
    (error) =>
      refuses("reasoning(_content|_details)?")(error) && /\bmessages\b|reasoning_(content|details)/.test(error.message),
    history.dropReasoning,
    "Left the reasoning out of the history, since the server does not take it.",
  ),
  inHistory(says(DOUBTS_REASONING), history.dropUnsignedReasoning, "Left unsigned reasoning out of the history."),
  { ...inBody(says(/expected `thinking`/i), "thinking", "Switched thinking off for this request."), once: true },
  {
    ...inHistory(
      says(DOUBTS_REASONING),
      history.dropReasoning,
      "Left out earlier reasoning, which the server refused.",
    ),
    once: true,
  },
  {
    of: "request",
    message: "Left out the patterns in the tools' schemas, which the server cannot use.",
    answers: caused("schema_pattern"),
    apply: (request) => ({
      ...request,
      tools: request.tools.map((tool) => ({ ...tool, parameters: withoutPatterns(tool.parameters) })),
    }),
  },
  withoutOption(
    "reasoningEffort",
    "the reasoning effort",
    (error) => error.cause === "thinking" || says(/(\b|_)effort\b|thinking.level/i)(error),
  ),
  {
    of: "request",
    message: "Left the choice of a call to the model, since the server cannot force one.",
    answers: says(/tool.choice|json.schema|response_format/i),
    apply: (request) =>
      request.toolChoice === "required" ? { ...request, toolChoice: undefined, json: undefined } : request,
  },
  withoutOption("topP", "top_p", says(/\btop_p\b/)),
  withoutOption("topK", "top_k", says(/\btop_k\b/)),
  withoutOption("temperature", "the temperature", says(TAKES_NO_TEMPERATURE)),
  // Only this value may be out of range.
  { ...withoutOption("temperature", "the temperature", says(/\btemperature\b/i)), once: true },
  renamed("max_completion_tokens", "max_tokens"),
  renamed("max_tokens", "max_completion_tokens"),
  ...["stream_options", "store", "parallel_tool_calls", "prompt_cache_key"].map((field) =>
    inBody(refuses(field), field, `Left out ${field}, which the server does not take.`),
  ),
];

function caused(cause: ErrorCause): Answers {
  return (error) => error.cause === cause;
}

function says(words: RegExp): Answers {
  return ({ kind, message }) => (kind === "bad_request" || kind === "template") && words.test(message);
}

function refuses(field: string): Answers {
  return ({ cause, message }) => cause === "unknown_field" && new RegExp(`\\b${field}\\b`).test(message);
}

function inHistory(answers: Answers, change: (messages: Message[]) => Message[], message: string): RequestRepair {
  return { of: "request", message, answers, apply: (request) => ({ ...request, messages: change(request.messages) }) };
}

function withoutOption(option: keyof RequestOptions, name: string, answers: Answers): RequestRepair {
  const message = `Left out ${name}, which this model does not take.`;
  return { of: "request", message, answers, apply: (request) => ({ ...request, [option]: undefined }) };
}

function inBody(answers: Answers, field: string, message: string): RequestRepair {
  return { of: "body", message, answers, apply: (body) => ({ ...body, [field]: undefined }) };
}

function renamed(field: string, other: string): RequestRepair {
  return {
    of: "body",
    message: `Sent ${field} as ${other}, which is the server's name for it.`,
    answers: refuses(field),
    apply: (body) => (body[field] ? { ...body, [field]: undefined, [other]: body[field] } : body),
  };
}

/** An argument that is named "pattern" has an object for its value, and stays. */
function withoutPatterns(schema: unknown): unknown {
  const keep = (key: string, value: unknown): unknown =>
    key === "pattern" && typeof value === "string" ? undefined : value;
  return schema && JSON.parse(JSON.stringify(schema, keep));
}
