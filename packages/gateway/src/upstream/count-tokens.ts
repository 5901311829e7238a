import { MAX_ERROR_BYTES, readBody } from "@aos/models";
import type { Exchange } from "../exchange.ts";
import { numberOf, parseObject } from "../json.ts";
import { estimateTokens } from "../neutral/estimate-tokens.ts";
import type { NeutralRequest } from "../neutral/request.ts";
import { UpstreamError } from "./upstream-error.ts";
import { UpstreamRequest } from "./upstream-request.ts";

/** Asks a server of Anthropic's protocol. For any other, and for one that cannot say, the count is an estimate. */
export async function countTokens(exchange: Exchange, request: NeutralRequest): Promise<number> {
  const { protocol, model } = exchange.route;
  if (protocol !== "anthropic") return estimateTokens(request);
  // Counting takes no slot, and is no step of a turn.
  const upstream = new UpstreamRequest({ ...exchange, queue: undefined, report() {} });
  let counted: number | undefined;
  try {
    await upstream.run(async () => {
      const response = await upstream.post("/messages/count_tokens", { ...request.native, model });
      counted = numberOf(parseObject(await readBody(response, MAX_ERROR_BYTES))?.input_tokens);
    });
  } catch (error) {
    if (!(error instanceof UpstreamError)) throw error;
  }
  return counted ?? estimateTokens(request);
}
