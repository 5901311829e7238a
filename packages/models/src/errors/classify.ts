import { PATTERNS, VAGUE_OVERFLOW, WINDOW_PATTERNS } from "./patterns.ts";
import { retryAfterMs } from "./retry-after.ts";
import type { ErrorKind, ErrorResponse, ServerError } from "./server-error.ts";

/** Errors are read only this far. */
export const MAX_ERROR_BYTES = 64 * 1024;

const UNREACHABLE = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|EADDRNOTAVAIL|ERR_PROXY_TUNNEL)$/;
const MISCONFIGURED = /CERT|SIGNATURE|^EPROTO$|^ERR_(TLS|SSL|INVALID|PROXY_INVALID)/;

/** Classifies an error that a server sent, by its words first and its status second. */
export function classifyResponse(response: ErrorResponse): ServerError {
  const { status, headers = {} } = response;
  const body = response.body.slice(0, MAX_ERROR_BYTES);
  const { message, code } = readError(body);
  const text = `${message}\n${body}`;
  const byStatus = kindOfStatus(status < 300 && code ? code : status);
  // Cerebras may refuse a prompt that is too long with no body at all.
  const wordless = response.provider === "cerebras" && status === 400 && !message;
  const hintsAtOverflow = byStatus !== "rate_limit" && VAGUE_OVERFLOW.test(text);
  const otherwise = wordless || hintsAtOverflow ? "overflow" : byStatus;
  const [, kind = otherwise, cause] = PATTERNS.find(([wording]) => wording.test(text)) ?? [];
  const advice = headers["x-should-retry"];
  const isTemporary = kind === "transient" || kind === "rate_limit" || (status === 402 && "retry-after" in headers);
  return {
    kind,
    cause,
    status,
    message,
    retryable: advice ? advice === "true" : isTemporary,
    retryAfterMs: retryAfterMs({ ...response, body }),
    contextWindow: kind === "overflow" ? namedWindow(text) : undefined,
  };
}

/** Classifies what the HTTP client threw. */
export function classifyNetworkError(error: unknown): ServerError {
  const { code = "", message = "", syscall } = error instanceof Error ? (error as NodeJS.ErrnoException) : {};
  if (MISCONFIGURED.test(code)) return { kind: "unreachable", cause: "wrong_address", message, retryable: false };
  // This is also how macOS refuses a program that it has not allowed to use the local network.
  if (code === "EHOSTUNREACH" && process.platform === "darwin") {
    return { kind: "unreachable", cause: "local_network", message: code, retryable: true };
  }
  if (syscall === "connect" || UNREACHABLE.test(code)) return { kind: "unreachable", message: code, retryable: true };
  return { kind: "transient", message: message || code, retryable: true };
}

function kindOfStatus(status: number): ErrorKind {
  if (status === 401 || status === 403) return "auth";
  if (status === 402 || status === 412) return "no_credit";
  if (status === 413) return "overflow";
  if (status === 429) return "rate_limit";
  if (status === 501 || status === 505) return "bad_request";
  return status < 300 || status >= 498 || [408, 409, 425].includes(status) ? "transient" : "bad_request";
}

function namedWindow(text: string): number | undefined {
  const size = WINDOW_PATTERNS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  return size ? Number(size.replaceAll(",", "")) : undefined;
}

/** Finds the words in any of the usual wrappers, also where they are JSON text again, as Ollama passes llama.cpp's on. */
function readError(value: unknown, code?: number): { message: string; code?: number } {
  if (typeof value === "string") {
    try {
      const inner: unknown = JSON.parse(value.replace(/^data:/, ""));
      if (typeof inner === "object" && inner) return readError(inner, code);
    } catch {
      // Plain words.
    }
    return { message: value.trim(), code };
  }
  if (Array.isArray(value) && value.length > 0) return readError(value[0], code);
  const fields = Object(value) as Record<string, unknown>;
  const status = Number(fields.code);
  const inner = fields.error || fields.message || fields.detail;
  const innerCode = status >= 400 && status < 600 ? status : code;
  return inner ? readError(inner, innerCode) : { message: JSON.stringify(value), code: innerCode };
}
