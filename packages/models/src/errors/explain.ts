import type { Route, ServerKind } from "../route.ts";
import type { ErrorCause, ErrorKind, ServerError } from "./server-error.ts";

/** The server and model that an error is about. Any Route will do. */
export type ErrorSubject = Pick<Route, "provider" | "baseUrl"> &
  Partial<Pick<Route, "model" | "server" | "key" | "keyWithheld">>;

const MAX_QUOTE_LENGTH = 300;

/**
 * Whole sentences for the user: what happened, in the server's words too, and what to do.
 * `mask` hides keys other than the subject's own. It runs before the words are shortened, so no part of a key is left.
 */
export function explainError(error: ServerError, subject: ErrorSubject, mask = (text: string) => text): string {
  const words = mask(subject.key ? error.message.replaceAll(subject.key, "***") : error.message)
    .replace(/\s+/g, " ")
    .replace(/\.$/, "");
  const quote = words.length > MAX_QUOTE_LENGTH ? `${words.slice(0, MAX_QUOTE_LENGTH)}…` : words;
  const status = error.status && error.status >= 300 ? `HTTP ${error.status}` : "";
  const evidence = [status, quote].filter(Boolean).join(": ");
  const happened = `${serverName(subject)} ${whatHappened(error, subject)}${evidence && ` (${evidence})`}.`;
  return `${happened} ${fixFor(error, subject)}`.trim();
}

/** "The server of local at http://127.0.0.1:8080/v1", without any password or query that the address holds. */
export function serverName({ provider, baseUrl }: ErrorSubject): string {
  const url = URL.parse(baseUrl);
  return `The server of ${provider}${url ? ` at ${url.origin}${url.pathname.replace(/\/$/, "")}` : ""}`;
}

/** How to give a model a larger window. */
export function windowFix({ server }: Pick<ErrorSubject, "server">): string {
  return server
    ? WINDOW_FIXES[server]
    : "Give the model a larger window (-c for llama.cpp, --max-model-len for vLLM), or start a new session.";
}

/** How to get a model that can act. */
export function toolsFix({ provider, model = "MODEL" }: ErrorSubject): string {
  return `Choose a model with tool support, or have aos describe the tools in the prompt: aos models set ${provider}/${model} --tools-in-prompt`;
}

/** How to have a server parse the calls that now come back as text. */
export function parserFix({ server }: Pick<ErrorSubject, "server">): string {
  return server
    ? PARSER_FIXES[server]
    : "Turn on the server's tool-call parser: --jinja for llama.cpp, --tool-call-parser for vLLM.";
}

/** It names --key-stdin, because without that flag a server whose list is open to all is never asked for a key. */
export function keyFix(provider: string): string {
  return `Correct the key where it is set, or store one with: aos providers add ${provider} --key-stdin`;
}

const WINDOW_FIXES: Record<ServerKind, string> = {
  "llama.cpp": "Start llama-server with a larger -c (--ctx-size), or start a new session.",
  ollama: "Raise the model's contextWindow, which aos sends to Ollama as num_ctx, or start a new session.",
  vllm: "Start vLLM with a larger --max-model-len, or start a new session.",
  sglang: "Start SGLang with a larger --context-length, or start a new session.",
  lmstudio:
    "Load the model in LM Studio with a larger context length (lms load --context-length), or start a new session.",
};

const PARSER_FIXES: Record<ServerKind, string> = {
  "llama.cpp": "Start llama-server with --jinja, and with --chat-template-file if the model's own template is faulty.",
  vllm: "Start vLLM with --enable-auto-tool-choice --tool-call-parser hermes (or qwen3_coder, for Qwen3-Coder).",
  sglang: "Start SGLang with --tool-call-parser qwen25 (or qwen3_coder, for Qwen3-Coder).",
  ollama: "Update Ollama, and pull the model again for its newest template.",
  lmstudio: "Update LM Studio, or choose a model that was trained for tool use.",
};

const CAUSE_FIXES: Partial<Record<ErrorCause, string>> = {
  needs_jinja: "Start llama-server with --jinja.",
  needs_tool_parser: PARSER_FIXES.vllm,
  out_of_memory: "Choose a smaller model or a smaller window, or free some memory.",
  wrong_address: "Check the provider's base URL and any proxy settings.",
  local_network:
    "If it is running, macOS is keeping aos's worker off the local network. Allow your terminal in System Settings > Privacy & Security > Local Network, then run from that terminal: aos worker stop && aos worker start",
  token_rate: "The account's limit on tokens a minute is below this one request: raise it, or start a new session.",
  output_limit: "Lower the model's maxTokens, or start a new session.",
  shared_window:
    "Other requests fill the same window: start llama-server with a larger -c (--ctx-size), or with -np 1.",
  images: "Choose a model that reads images.",
  bad_image: "Start a new session without that image.",
};

function whatHappened({ kind, status }: ServerError, { model, key }: ErrorSubject): string {
  const phrases: Record<ErrorKind, string> = {
    transient: status ? "failed" : "dropped the connection",
    rate_limit: "is limiting the rate of requests",
    unreachable: "is not answering",
    auth: key ? "rejected the key" : "asks for a key",
    no_credit: "says that the account has no credit or quota left",
    model_missing: `does not have ${model ? `the model ${model}` : "that model"}`,
    overflow: "says that the conversation does not fit the model's context window",
    tools_unsupported: "does not take tools for this model",
    bad_tool_call: "could not parse the model's tool call",
    template: "could not put the conversation into the model's chat template",
    bad_request: "refused the request",
  };
  return phrases[kind];
}

function fixFor({ kind, cause, status, retryAfterMs }: ServerError, subject: ErrorSubject): string {
  const { provider } = subject;
  const fixes: Record<ErrorKind, string> = {
    transient: "Try again, and if it goes on, look at the server's log or status page.",
    rate_limit: retryAfterMs ? `Try again in ${Math.ceil(retryAfterMs / 1000)} s.` : "Wait a little, then try again.",
    unreachable: "Start it, or check the address.",
    auth: subject.keyWithheld
      ? "aos left the key off, because it never sends one over plain http to another machine. Use https, or an SSH tunnel to a loopback address."
      : keyFix(provider),
    no_credit: "Add credit, wait for the quota to renew, or choose another model.",
    model_missing: `Load it there, or see what it has with: aos models available ${provider}`,
    overflow: windowFix(subject),
    tools_unsupported: toolsFix(subject),
    bad_tool_call: "Try again, or choose a model that is better at calling tools.",
    template: "Give the server another chat template for this model (--chat-template-file for llama.cpp).",
    bad_request: status === 404 || status === 405 ? "Check the provider's base URL." : "",
  };
  return (cause && CAUSE_FIXES[cause]) ?? fixes[kind];
}
