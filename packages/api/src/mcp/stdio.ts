import type { Readable, Writable } from "node:stream";
import { setImmediate as nextTick } from "node:timers/promises";
import type { Connection } from "@aos/protocol";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import { ReconnectingClient } from "../reconnecting-client.ts";
import { createMcpServer } from "./server.ts";

/** How long the calls under way may take once the input has ended. Their tasks go on in the worker regardless. */
const GRACE_MS = 1500;

export async function serveStdio(
  connect: () => Promise<Connection>,
  input: Readable = process.stdin,
  output: Writable = process.stdout,
): Promise<void> {
  const client = new ReconnectingClient(connect);
  const server = createMcpServer(client);
  const over = Promise.withResolvers<unknown>();
  input.once("end", over.resolve).once("close", over.resolve);
  output.on("error", over.resolve);
  server.onclose = () => over.resolve(undefined);
  server.onerror = (error) =>
    console.error(`aos mcp: ${error instanceof SyntaxError ? "A line is not JSON." : error.message}`);
  await server.connect(new StdioServerTransport(input, output, { maxBufferSize: MAX_MESSAGE_BYTES }));
  await over.promise;
  // The last lines reach their handlers, and later their answers reach the output, a few promises on.
  await nextTick();
  await client.close(GRACE_MS);
  await nextTick();
  await server.close();
  input.destroy();
}
