import { type Input, type OperationName, type Output, Refusal, type RefusalKind } from "@aos/protocol/browser";
import { reportConnection } from "./connection.ts";
import { requestFor } from "./request.ts";
import { authorization } from "./token.ts";

/** Filled in by the build, from the operation table. */
declare const AOS_ROUTES: Partial<Record<OperationName, string>>;

interface Failure {
  error: { kind: RefusalKind; message: string; field?: string };
}

/** Runs one of the worker's operations. If the worker answers with an error, that is thrown as a Refusal. */
export async function call<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
  signal?: AbortSignal,
): Promise<Output<Name>> {
  const route = AOS_ROUTES[name];
  if (!route) throw new Refusal(`${name} is not served over HTTP.`);
  const { url, ...request } = requestFor(route, input);
  const headers = { Authorization: authorization(), "Content-Type": "application/json" };
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(url, { ...request, headers, signal });
    body = await response.json();
  } catch (cause) {
    if (!signal?.aborted) reportConnection("lost");
    throw new Error("aos does not answer. Run `aos ui` to start it again.", { cause });
  }
  reportConnection(response.status === 401 ? "signed_out" : "connected");
  if (response.ok) return body as Output<Name>;
  const { message, kind, field } = (body as Failure).error;
  throw new Refusal(message, kind, field);
}
