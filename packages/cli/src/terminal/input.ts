import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { Refusal } from "@aos/protocol/client";

// Above the longest prompt that the worker takes, in any script.
const MAX_INPUT_BYTES = 16_000_000;

/** All of standard input. An endless one is refused before it fills the memory. */
export async function readInput(): Promise<string> {
  const bytes = await buffer(upToLimit(process.stdin));
  // A log may have a few zero bytes, or a few in another encoding, and still be worth reading.
  if (bytes.includes(0) && !isUtf8(bytes)) {
    throw new Refusal("Standard input is binary or UTF-16, not UTF-8 text. Name an image in the prompt, as @PATH.");
  }
  return new TextDecoder().decode(bytes);
}

async function* upToLimit(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_INPUT_BYTES) throw new Refusal("Standard input is longer than 16 MB.");
    yield chunk;
  }
}
