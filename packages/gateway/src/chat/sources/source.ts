import type { CallDelta } from "@aos/replies";
import type { JsonObject } from "../../json.ts";

/** Takes a reply from a server, piece by piece. */
export interface ReplySink {
  text(delta: string): void;
  /** `field` is the server's name for it, by which an agent sends it back. */
  reasoning(delta: string, field: string): void;
  /** `extra` is what a vendor wants back with the call, such as Gemini's thought signature. */
  call(delta: CallDelta, extra?: JsonObject): void;
  /** Fields of a delta that mean nothing to the gateway. */
  other(fields: JsonObject): void;
  finish(reason: string): void;
  /** In OpenAI's form. */
  usage(usage: JsonObject): void;
  /** After each batch from the network. Nothing more is read until a promise that it returns settles. */
  flush(): Promise<void> | undefined;
}
