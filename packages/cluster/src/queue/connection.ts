import type { LocalWorker } from "../local-worker.ts";
import type { SessionLocations } from "../session-locations.ts";
import { Board } from "./board.ts";
import { taskHandlers } from "./handlers.ts";
import { QueueConsumer } from "./consumer.ts";
import { QueueServer } from "./server.ts";

export interface QueueConnection {
  server: QueueServer;
  board: Board;
  consumer: QueueConsumer;
  handlers: ReturnType<typeof taskHandlers>;
}

/** All that needs BullMQ is behind this module, which loads when a queue is first used. */
export function connectQueue(local: LocalWorker, locations: SessionLocations, url: URL): QueueConnection {
  const server = new QueueServer(url);
  const board = new Board(server);
  server.listen(() => local.sessions.announce());
  return { server, board, consumer: new QueueConsumer(), handlers: taskHandlers(local, locations, board) };
}
