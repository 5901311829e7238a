import { messageOf, Refusal, type RefusalKind } from "@aos/protocol";

type HttpKind = "unauthorized" | "method_not_allowed" | "too_large";
type ErrorKind = RefusalKind | HttpKind | "fault";

export const STATUS: Record<ErrorKind, number> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  conflict: 409,
  too_large: 413,
  fault: 500,
  unavailable: 503,
};

/** A refusal of a kind that only HTTP has. */
export class HttpFailure extends Error {
  readonly kind: HttpKind;
  readonly headers: Record<string, string>;

  constructor(kind: HttpKind, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.kind = kind;
    this.headers = headers;
  }
}

export function errorBody(error: unknown): { error: { kind: ErrorKind; message: string; field?: string } } {
  const kind = error instanceof Refusal || error instanceof HttpFailure ? error.kind : "fault";
  return { error: { kind, message: messageOf(error), field: error instanceof Refusal ? error.field : undefined } };
}

export function errorResponse(error: unknown): Response {
  const body = errorBody(error);
  const headers = error instanceof HttpFailure ? error.headers : {};
  return Response.json(body, { status: STATUS[body.error.kind], headers });
}

export function refuseMethod(path: string, methods: string[]): never {
  const Allow = methods.join(", ");
  throw new HttpFailure("method_not_allowed", `${path} takes only ${Allow}.`, { Allow });
}
