import type { ErrorCause, ServerError } from "@aos/models";
import type { ChatRequest, Message } from "./chat-request.ts";
import * as history from "./history-repairs.ts";

/** A change that makes a request acceptable to a server or template that refused it. */
export interface RequestRepair {
  message: string;
  answers(error: ServerError): boolean;
  apply(request: ChatRequest): ChatRequest;
}

/** In the order in which they apply. */
export const REQUEST_REPAIRS: readonly RequestRepair[] = [
  inHistory("unpaired_calls", history.pairCalls, "Paired the calls in the history with their results."),
  inHistory("developer_role", history.renameDeveloper, "Sent the developer message as a system message."),
  inHistory("late_system", history.gatherSystem, "Moved the system messages to the start, for the chat template."),
  inHistory("no_system", history.systemAsUser, "Sent the system message as the user's, for the chat template."),
  inHistory("roles_alternate", history.alternateRoles, "Made the roles alternate, for the chat template."),
  inHistory("call_ids", history.shortenCallIds, "Shortened the call ids, for the chat template."),
  inHistory("images", history.dropImages, "Left out images, which this model cannot read."),
  {
    message: "Left out the patterns in the tools' schemas, which the server cannot use.",
    answers: ({ cause }) => cause === "schema_pattern",
    apply: (request) => ({ ...request, tools: request.tools && withoutPatterns(request.tools) }),
  },
  {
    message: "Left out the reasoning effort, which this model does not take.",
    answers: (error) => error.cause === "thinking" || refuses(error, "reasoning_effort"),
    apply: (request) => ({ ...request, reasoning_effort: undefined }),
  },
  renamed("max_completion_tokens", "max_tokens"),
  renamed("max_tokens", "max_completion_tokens"),
  ...["stream_options", "store", "parallel_tool_calls", "prompt_cache_key"].map(dropped),
];

function inHistory(cause: ErrorCause, change: (messages: Message[]) => Message[], message: string): RequestRepair {
  return {
    message,
    answers: (error) => error.cause === cause,
    apply: (request) => ({ ...request, messages: change(request.messages) }),
  };
}

function dropped(field: string): RequestRepair {
  return {
    message: `Left out ${field}, which the server does not take.`,
    answers: (error) => refuses(error, field),
    apply: (request) => ({ ...request, [field]: undefined }),
  };
}

function renamed(field: string, other: string): RequestRepair {
  return {
    message: `Sent ${field} as ${other}, which is the server's name for it.`,
    answers: (error) => refuses(error, field),
    apply: (request) => (request[field] ? { ...request, [field]: undefined, [other]: request[field] } : request),
  };
}

function refuses({ cause, message }: ServerError, field: string): boolean {
  return cause === "unknown_field" && new RegExp(`\\b${field}\\b`).test(message);
}

/** An argument that is named "pattern" has an object for its value, and stays. */
function withoutPatterns<Tools>(tools: Tools): Tools {
  const text = JSON.stringify(tools, (key, value: unknown) =>
    key === "pattern" && typeof value === "string" ? undefined : value,
  );
  return JSON.parse(text) as Tools;
}
