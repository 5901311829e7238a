import { rmSync } from "node:fs";
import { unescape } from "node:querystring";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type CallContext,
  type Caller,
  type Environment,
  messageOf,
  type OperationName,
  type Output,
  type QueueTerms,
  Refusal,
} from "@aos/protocol";
import type { LocalWorker } from "../local-worker.ts";
import { QUEUE, type SessionLocations } from "../session-locations.ts";
import type { QueueConnection } from "./connection.ts";
import { absoluteRemote, withoutLogin } from "./remotes.ts";
import { attemptsFolder, isAttempt } from "./attempts-folder.ts";

const LIST_WAIT_MS = 1500;
const HAND_BACK_MS = 5000;

/** The worker's side of the queue that machines share. It does nothing unless `queue.url` is set. */
export class SharedQueue {
  readonly #local: LocalWorker;
  readonly #locations: SessionLocations;
  readonly #attempts: string;
  #open: { url: string; connection: Promise<QueueConnection> } | undefined;
  #consumer: QueueConnection["consumer"] | undefined;
  #isJoined = false;

  constructor(local: LocalWorker, locations: SessionLocations) {
    this.#local = local;
    this.#locations = locations;
    this.#attempts = attemptsFolder(local.home);
  }

  get isSet(): boolean {
    return Boolean(this.#local.settings.current().queue.url);
  }

  get isJoined(): boolean {
    return this.#isJoined;
  }

  /** How many tasks this machine has taken and not finished. */
  get tasks(): number {
    return this.#consumer?.tasks ?? 0;
  }

  /** Whether a session of this machine is its run of a queued task, which is listed in that session's place. */
  isAttempt(session: { project: string }): boolean {
    return isAttempt(this.#attempts, session);
  }

  async serve(name: OperationName, input: object, context: CallContext): Promise<unknown> {
    const { handlers, server } = await this.#connect();
    const handle = handlers[name] as ((input: object, context: CallContext) => Promise<unknown>) | undefined;
    try {
      if (handle) return await handle(input, context);
      await handlers["sessions.get"]?.(input as never, context);
    } catch (error) {
      throw server.refusal(error);
    }
    throw new Refusal("A queued task is one turn, and takes no messages, approvals or changes.", "conflict");
  }

  /** A slow server holds up the list for a moment at most, and a lost one not at all. */
  async list(project: string | undefined, limit: number, caller: Caller): Promise<SessionList> {
    try {
      const { board, server } = await this.#connect();
      if (server.isLost) throw new Refusal(server.outage as string);
      const listing = server
        .ready()
        .then(() => board.newest(limit, project && this.#local.sessions.locateProject(project, caller)));
      const sessions = await Promise.race([listing, sleep(LIST_WAIT_MS)]);
      if (!sessions) throw new Refusal(server.outage ?? `The queue at ${server.address} is slow to answer.`);
      for (const { sessionId } of sessions) this.#locations.note(sessionId, QUEUE);
      return { sessions, notices: [] };
    } catch (error) {
      return { sessions: [], notices: [`${messageOf(error)} Queued tasks are left out.`] };
    }
  }

  async join(given: QueueTerms, caller: Caller): Promise<Output<"queue.join">> {
    const terms = { ...given, remotes: given.remotes.map((remote) => absoluteRemote(remote, caller.cwd)) };
    const { server } = await this.#connect();
    await server.ready();
    const warning = `${server.address} keeps no append-only file, so a crash of it loses tasks. Set "appendonly yes" there.`;
    const notices = (await server.hasAppendOnlyFile()) ? [] : [warning];
    await this.#takeTasks(terms, caller);
    this.#local.facts.remember("queue terms", terms);
    return { ...terms, remotes: terms.remotes.map(withoutLogin), server: server.address, notices };
  }

  leave(): Output<"queue.leave"> {
    const wasJoined = this.#isJoined;
    this.#isJoined = false;
    this.#consumer?.leave();
    this.#local.facts.remember("queue terms", null);
    return { wasJoined, finishing: this.tasks };
  }

  /** Clears away what a worker that died had begun, and takes its place in the queue. */
  async resume(env: Environment): Promise<void> {
    await this.#local.sessions.removeWithin(this.#attempts, env);
    rmSync(this.#attempts, { recursive: true, force: true });
    if (this.isSet) this.#url();
    const terms = this.#local.facts.recall<QueueTerms | null>("queue terms");
    if (terms) await this.#takeTasks(terms, { cwd: "/", env });
  }

  /** Must come before the worker stops its turns, or they would count as the tasks' results. */
  async close(): Promise<void> {
    const connection = await this.#open?.connection.catch(() => undefined);
    this.#open = undefined;
    if (connection) await Promise.race([connection.consumer.handBack(), sleep(HAND_BACK_MS)]);
    void connection?.consumer.close();
    connection?.server.close();
  }

  async #takeTasks(terms: QueueTerms, caller: Caller): Promise<void> {
    const { consumer, board } = await this.#connect();
    this.#isJoined = true;
    this.#consumer = consumer;
    consumer.join({ local: this.#local, board, terms, caller });
  }

  async #connect(): Promise<QueueConnection> {
    const url = this.#url();
    if (this.#open && this.#open.url !== url.href) {
      // The terms were given for the old queue and its writers.
      this.leave();
      await this.close();
    }
    const connect = async (): Promise<QueueConnection> =>
      (await import("./connection.ts")).connectQueue(this.#local, this.#locations, url);
    this.#open ??= { url: url.href, connection: connect() };
    return this.#open.connection;
  }

  #url(): URL {
    const { settings, secrets, home } = this.#local;
    settings.refuseIfUnusable();
    const url = URL.parse(settings.current().queue.url ?? "");
    if (!url || !/^rediss?:$/.test(url.protocol) || !url.hostname) {
      const message = `The queue needs the address of a Redis or Valkey server: set queue.url in ${home.settings} to redis://HOST:PORT.`;
      throw new Refusal(message, "unavailable");
    }
    if (/%(?![0-9a-f]{2})/i.test(url.username + url.password)) {
      throw new Refusal(`In queue.url in ${home.settings}, a % in the password must be written as %25.`, "unavailable");
    }
    for (const password of [url.password, unescape(url.password)]) secrets.add(password);
    return url;
  }
}

type SessionList = Pick<Output<"sessions.list">, "sessions" | "notices">;
