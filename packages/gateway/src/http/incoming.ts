import type { IncomingHttpHeaders } from "node:http";
import type { GatewayClient } from "../client.ts";
import type { JsonObject } from "../json.ts";
import type { Channel } from "./channel.ts";
import type { Target } from "./target.ts";

/** A request that was let in. */
export interface Incoming {
  client: GatewayClient;
  target: Target;
  headers: IncomingHttpHeaders;
  body: JsonObject;
  channel: Channel;
}
