import { Readable, Writable } from "node:stream";
import { ndJsonStream } from "@agentclientprotocol/sdk";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import type { AcpOptions } from "./options.ts";
import { serveEditor } from "./server.ts";

export async function serveStdio(options: AcpOptions): Promise<void> {
  const input = Readable.toWeb(process.stdin) as ReadableStream<Uint8Array>;
  const stream = ndJsonStream(Writable.toWeb(process.stdout), input, { maxMessageBytes: MAX_MESSAGE_BYTES });
  const terminated = new AbortController();
  process.once("SIGTERM", () => terminated.abort());
  await serveEditor(stream, options, terminated.signal);
}
