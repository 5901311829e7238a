import type { IncomingMessage } from "node:http";
import { parseObject } from "../json.ts";
import { MAX_REPLY_LENGTH } from "../limits.ts";
import type { StreamHandlers } from "./read-events.ts";
import { garbled, tooLarge } from "./upstream-error.ts";

/** Reads a stream that has one JSON object a line. */
export async function readLines(response: IncomingMessage, handlers: StreamHandlers): Promise<void> {
  let unfinished = "";
  for await (const text of response.setEncoding("utf8") as AsyncIterable<string>) {
    const [first, ...rest] = text.split("\n");
    const lines = [unfinished + first, ...rest];
    unfinished = lines.pop() ?? "";
    if (unfinished.length > MAX_REPLY_LENGTH) throw tooLarge();
    for (const line of lines.filter((each) => each.trim())) {
      const event = parseObject(line);
      if (!event) throw garbled();
      handlers.event(event);
    }
    await handlers.flush();
  }
  const last = parseObject(unfinished);
  if (last) handlers.event(last);
}
