import type { IncomingHttpHeaders } from "node:http";
import { SUBAGENT_HEADER, TOKEN_HEADER } from "@aos/protocol";

/** These may hold the gateway's token. */
const CREDENTIALS = /^(authorization|(x-|x-goog-)?api-key|cookie)$/;
/** These are about the connection to the gateway. */
const TRANSPORT = /^(host|origin|connection|keep-alive|upgrade|te|trailer|expect|proxy-.*|content-.*|.*-encoding)$/;
const PROTOCOL_HEADERS = /^(accept$|anthropic-|openai-|x-goog-)/;

/** The client's headers that go on to the server. They switch features on, and keep a session at one cache. */
export function passedHeaders(headers: IncomingHttpHeaders, translated: boolean): Record<string, string> {
  const passed: Record<string, string> = {};
  for (const [name, value] of Object.entries(headers)) {
    const own = name === TOKEN_HEADER || name === SUBAGENT_HEADER || CREDENTIALS.test(name) || TRANSPORT.test(name);
    if (!own && !(translated && PROTOCOL_HEADERS.test(name))) passed[name] = String(value);
  }
  return passed;
}
