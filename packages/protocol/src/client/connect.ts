import { once } from "node:events";
import { fstatSync, type Stats } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { BUILD } from "../build.ts";
import { type Environment, type Home, locateHome } from "../home.ts";
import type { AgentName, Mode } from "../session.ts";
import type { Client } from "./client.ts";
import { ConnectionLost, openPeer } from "./peer.ts";
import { dial } from "./socket.ts";
import { type Dialled, startWorker } from "./start-worker.ts";

/** On whose behalf the worker acts. Tools run with this environment, and `$NAME` keys are looked up in it. */
export interface Caller {
  cwd: string;
  env: Environment;
  /** The widest mode that this caller may ask for. */
  maxMode?: Mode;
  /** The files that its standard output and error are redirected to, each as `fileId` gives it. */
  outputs?: string[];
}

/** The first request on every connection. */
export interface Hello extends Caller {
  build: number;
  /** The worker of the caller's build, which takes over from an older one. */
  workerEntry: string;
}

export interface Connection extends Client {
  close(): void;
  readonly closed: AbortSignal;
}

export type ConnectOptions = Partial<Caller> & {
  workerEntry?: string;
  /** The agent that the caller is about to run. A worker that has to be started first starts it at once. */
  agent?: AgentName;
};

const RECONNECTS = 50;

/** Connects to this home's worker, and starts it if none runs. */
export async function connect(options: ConnectOptions = {}): Promise<Connection> {
  const hello = helloFrom(options);
  const home = locateHome(hello.env);
  for (let attempt = 0; ; attempt++) {
    try {
      return await greet(await dialOrStart(home, hello, options.agent), hello);
    } catch (error) {
      // A worker that is leaving, or that this build has just replaced, hangs up.
      if (!(error instanceof ConnectionLost) || attempt === RECONNECTS) throw error;
      await sleep(attempt * 10);
    }
  }
}

/** Connects only to a worker that already runs, whatever its build. */
export async function connectIfRunning(options: ConnectOptions = {}): Promise<Connection | undefined> {
  const hello = { ...helloFrom(options), build: 0 };
  const socket = await dial(locateHome(hello.env).socket);
  return socket && greet({ socket }, hello).catch(() => undefined);
}

export async function untilClosed({ closed }: { closed: AbortSignal }): Promise<void> {
  if (!closed.aborted) await once(closed, "abort");
}

/** Tells a file from every other, whatever its name. */
export function fileId({ dev, ino }: Stats): string {
  return `${dev}:${ino}`;
}

function helloFrom({ cwd = process.cwd(), env = process.env, maxMode, workerEntry }: ConnectOptions): Hello {
  workerEntry ??= fileURLToPath(new URL("worker.mjs", import.meta.url));
  const outputs = [fstatSync(1), fstatSync(2)].filter((stats) => stats.isFile()).map(fileId);
  return { cwd, env, maxMode, outputs, workerEntry, build: BUILD };
}

async function dialOrStart(home: Home, { workerEntry, env }: Hello, agent?: AgentName): Promise<Dialled> {
  const socket = await dial(home.socket);
  return socket ? { socket } : startWorker(home, workerEntry, env, agent);
}

async function greet({ socket, child }: Dialled, hello: Hello): Promise<Connection> {
  const peer = openPeer(socket);
  const { pid } = (await peer.request("hello", hello)) as { pid?: number };
  // Of several that start at once, a slow one would otherwise take over after the first was used and stopped.
  if (pid !== undefined && pid !== child?.pid) child?.kill();
  return {
    call: (name, input) => peer.request(name, input) as Promise<never>,
    close: () => void socket.destroy(),
    closed: peer.closed,
  };
}
