import type { Services } from "../services.ts";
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
export function connectQueue(services: Services, url: URL): QueueConnection {
  const server = new QueueServer(url);
  const board = new Board(server);
  server.listen(() => services.sessions.announce());
  return { server, board, membership: new Membership(), handlers: taskHandlers(services, board) };
}
