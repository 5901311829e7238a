import { RequestError } from "@agentclientprotocol/sdk";
import { messageOf, Refusal } from "@aos/protocol";

const INVALID_PARAMS = -32_602;
const RESOURCE_NOT_FOUND = -32_002;
export const INTERNAL_ERROR = -32_603;

/** Makes a failure's sentence the error's message, which editors show. The SDK would say only "Internal error". */
export async function explaining<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof RequestError ? error : new RequestError(codeOf(error), messageOf(error));
  }
}

function codeOf(error: unknown): number {
  if (!(error instanceof Refusal)) return INTERNAL_ERROR;
  // A client that gets this code starts a new session, which is no remedy for a missing model or folder.
  if (error.kind === "not_found" && error.field === "sessionId") return RESOURCE_NOT_FOUND;
  return error.kind === "invalid" ? INVALID_PARAMS : INTERNAL_ERROR;
}
