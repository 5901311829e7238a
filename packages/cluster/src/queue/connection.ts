import type { LocalWorker } from "../local-worker.ts";
import type { Whereabouts } from "../whereabouts.ts";
import { Board } from "./board.ts";
import { taskHandlers } from "./handlers.ts";
import { Membership } from "./membership.ts";
import { QueueServer } from "./server.ts";

export interface QueueConnection {
  server: QueueServer;
  board: Board;
  membership: Membership;
  handlers: ReturnType<typeof taskHandlers>;
}

/** All that needs BullMQ is behind this module, which loads when a queue is first used. */
export function connectQueue(local: LocalWorker, whereabouts: Whereabouts, url: URL): QueueConnection {
  const server = new QueueServer(url);
  const board = new Board(server);
  server.listen(() => local.sessions.announce());
  return { server, board, membership: new Membership(), handlers: taskHandlers(local, whereabouts, board) };
}
