import type { Route } from "@aos/models";
import type { JsonObject } from "../json.ts";
import type { Tokens } from "../usage.ts";

/** What the gateway has seen of a reply that it forwards. */
export interface Observed {
  /** Content has come, also reasoning. Until then the request can still be made again. */
  begun: boolean;
  text: string;
  /** The names and arguments of its calls, run together. */
  calls: string;
  tokens: Tokens | null;
  finishReason?: string;
  /** The stream's closing event has come. */
  closed: boolean;
}

/** The little that the gateway must know of a protocol that it does not mend. */
export interface Protocol {
  /** Applies what the user set in the catalog. */
  override(body: JsonObject, route: Route): JsonObject;
  read(event: JsonObject, observed: Observed): void;
  /** The events that a reply which was not streamed stands for. */
  eventsOf(reply: JsonObject): JsonObject[];
}
