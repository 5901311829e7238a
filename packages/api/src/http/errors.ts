import { messageOf, Refusal, type RefusalKind } from "@aos/protocol";

const STATUS: Record<RefusalKind, number> = {
  invalid: 400,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  unavailable: 503,
};

/** The failures that only HTTP has. */
const HTTP_KINDS = { 401: "unauthorized", 405: "method_not_allowed", 413: "too_large" };

export const ERROR_KINDS = [...Object.keys(STATUS), ...Object.values(HTTP_KINDS), "fault"];

export function errorBody(error: unknown): { error: { kind: string; message: string; field?: string } } {
  if (!(error instanceof Refusal)) return { error: { kind: "fault", message: messageOf(error) } };
  return { error: { kind: error.kind, message: error.message, field: error.field } };
}

export function errorResponse(error: unknown): Response {
  return Response.json(errorBody(error), { status: error instanceof Refusal ? STATUS[error.kind] : 500 });
}

export function failure(status: keyof typeof HTTP_KINDS, message: string, headers?: Record<string, string>): Response {
  return Response.json({ error: { kind: HTTP_KINDS[status], message } }, { status, headers });
}
