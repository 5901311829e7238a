import { objectOf } from "../../json.ts";

// OpenRouter signs `reasoning_details`, and clients join neighbouring ones under a single signature. Where a reply is
// made of several requests, a divider keeps theirs apart, and only those of the last request go back to the server.

export const DIVIDER = { type: "reasoning.encrypted", data: "aos-next-request" };

export function afterLastDivider(details: unknown): unknown {
  if (!Array.isArray(details)) return details;
  return details.slice(details.findLastIndex((detail) => objectOf(detail).data === DIVIDER.data) + 1);
}
