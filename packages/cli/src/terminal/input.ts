import { text } from "node:stream/consumers";
import { Refusal } from "@aos/protocol/client";

// Above the longest prompt that the worker takes, in any script.
const MAX_INPUT_BYTES = 16_000_000;

/** All of standard input. An endless one is refused before it fills the memory. */
export function readInput(): Promise<string> {
  return text(upToLimit(process.stdin));
}

async function* upToLimit(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_INPUT_BYTES) throw new Refusal("Standard input is longer than 16 MB.");
    yield chunk;
  }
}
