import { once } from "node:events";
import { chmodSync, existsSync, rmSync } from "node:fs";
import { createServer, type Server } from "node:net";
import { type Home, openPeer, type RequestHandler } from "@aos/protocol";
import { makePrivateFolders } from "./lock.ts";

/** The worker's Unix socket. Only the holder of the home's lock may make one. */
export class SocketServer {
  readonly #home: Home;
  readonly #handle: RequestHandler;
  #server: Server | undefined;

  constructor(home: Home, handle: RequestHandler) {
    this.#home = home;
    this.#handle = handle;
  }

  async listen(): Promise<void> {
    this.close();
    rmSync(this.#home.socket, { force: true });
    this.#server = createServer((socket) => openPeer(socket, this.#handle));
    await once(this.#server.listen(this.#home.socket), "listening");
    chmodSync(this.#home.socket, 0o600);
  }

  /** Without its socket the worker would hold the lock where nobody can reach it. */
  async restoreIfDeleted(): Promise<void> {
    if (existsSync(this.#home.socket)) return;
    makePrivateFolders(this.#home);
    await this.listen();
  }

  /** Open connections stay. */
  close(): void {
    this.#server?.close();
    this.#server = undefined;
  }
}
