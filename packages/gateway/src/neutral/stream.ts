import type { GatewayReport } from "@aos/protocol";
import type { CallDelta } from "@aos/replies";
import type { JsonObject } from "../json.ts";
import type { CallPart, Native } from "./request.ts";

/** `inputTokens` includes those that were read from the cache or written to it. */
export type Tokens = NonNullable<Extract<GatewayReport, { type: "usage" }>["usage"]>;

/** What reaches the client while the model writes. */
export type LivePart =
  /** The reply's id, model and the like. */
  | { type: "start"; native: JsonObject }
  | { type: "text"; text: string }
  /** With `native` it may be signed, so a client of the same protocol must get it to the letter. */
  | ({ type: "reasoning"; text: string; field?: string } & Native)
  /** Something that only a client of the same protocol can use. */
  | { type: "opaque"; native: JsonObject };

export type UsagePart = { type: "usage"; tokens: Tokens } & Native;
/** `reason` is in the server's words. */
export type FinishPart = { type: "finish"; reason: string } & Native;

/** A piece of a server's reply, in no protocol's form. */
export type StreamPart =
  | LivePart
  | ({ type: "call"; delta: CallDelta } & Native)
  /** A whole call to a built-in tool, which is held like any other but cannot be checked. */
  | { type: "opaque_call"; native: JsonObject }
  | UsagePart
  | FinishPart;

/** What the client gets once the reply is known to be final. */
export interface ReplyEnd {
  reason: "stop" | "calls" | "length";
  calls: CallPart[];
  opaqueCalls: JsonObject[];
  usage?: UsagePart;
  finish?: FinishPart;
}
