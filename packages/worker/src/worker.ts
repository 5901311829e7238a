import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startGateway } from "@aos/gateway";
import { Catalog } from "@aos/models";
import { type Dispatch, type Hello, homeOf, locateHome, messageOf, startWorker } from "@aos/protocol";
import type { Sandbox } from "@aos/sandbox/confine";
import { ChangeStore } from "@aos/workspace";
import PQueue from "p-queue";
import { openCluster } from "./cluster.ts";
import { Backups, FileLocks, SyntaxChecker } from "./edits/index.ts";
import { catalogHandlers } from "./operations/catalog.ts";
import { createDispatch } from "./operations/dispatch.ts";
import { sessionHandlers } from "./operations/sessions.ts";
import { workerHandlers } from "./operations/worker.ts";
import { Agents } from "./process/agents.ts";
import { handleConnections } from "./process/connections.ts";
import { Lifetime } from "./process/lifetime.ts";
import { lockHome } from "./process/lock.ts";
import { openLog } from "./process/log.ts";
import { type ServeHttp, Serving } from "./process/serving.ts";
import { SocketServer } from "./process/socket-server.ts";
import { Secrets } from "./secrets/secrets.ts";
import type { Services } from "./services.ts";
import { recoverSessions } from "./sessions/recover.ts";
import { Sessions } from "./sessions/sessions.ts";
import { LiveSettings } from "./settings.ts";
import { openDatabase } from "./store/database.ts";
import { Store } from "./store/store.ts";
import { RunningTask } from "./tasks/running-task.ts";
import { workerToolDefinitions } from "./tasks/tools.ts";

export interface WorkerOptions {
  /** The build folder. */
  assetsDir: string;
  serveHttp: ServeHttp;
}

const TICK_MS = 500;
/** Soon, since a worker may be short-lived, but not while it starts its first turn. */
const FIRST_PRUNE_MS = 10_000;
const PRUNE_EVERY_MS = 3_600_000;
const LAST_READ_MS = 100;

/** Makes this process the home's worker, and settles when it should exit. Settles at once if there already is one. */
export async function runWorker({ assetsDir, serveHttp }: WorkerOptions): Promise<void> {
  const home = locateHome();
  const lock = lockHome(home);
  if (!lock) return;

  const database = openDatabase(home.database);
  const store = new Store(database);
  const secrets: Secrets = new Secrets(() => catalog.secrets());
  const log = openLog(home.log, (value) => secrets.maskAll(value));
  const onProblem = (problem: string): void => log.warn({ problem }, "a config file cannot be used");
  const agentNames = (): string[] => agents.profiles.map(({ name }) => name);
  const catalog = new Catalog({ db: database, home, env: process.env, onProblem, agents: agentNames });
  const settings = new LiveSettings(home.settings, onProblem);
  const gateway = await startGateway({ port: store.recall("gateway port") });
  const checker = new SyntaxChecker(assetsDir);
  const agents: Agents = new Agents(
    () => settings.current,
    () => ({
      home,
      assetsDir,
      gatewayOrigin: gateway.origin,
      aliasToken: (...aliasing) => gateway.alias(...aliasing),
      tools: workerToolDefinitions(),
      settings: () => settings.current,
      log: (message, fields) => log.info(fields ?? {}, message),
    }),
  );
  let sandbox: Promise<Sandbox> | undefined;
  const services: Services = {
    home,
    log,
    store,
    settings,
    catalog,
    secrets,
    gateway,
    agents,
    checker,
    locks: new FileLocks(),
    backups: new Backups(home.backups),
    changes: new ChangeStore({ aosHome: home.root, userHome: homeOf(process.env) }),
    agentSlots: new PQueue(),
    get sessions() {
      return sessions;
    },
    sandbox: () =>
      (sandbox ??= import("@aos/sandbox/confine").then(
        ({ Sandbox }) => new Sandbox(join(assetsDir, "sandbox/process.mjs")),
      )),
    client: (caller) => ({
      call: (name, input, closed) => dispatch(name, input, { caller, closed }) as Promise<never>,
    }),
  };
  const sessions: Sessions = new Sessions(services, (session, message) => new RunningTask(session, message, services));
  const cluster = openCluster(services, database);
  const { machines, queue } = cluster;
  const serving = new Serving(services, serveHttp);
  const isServing = (): boolean => serving.offers.length > 0 || queue.isJoined;
  const leaving = Promise.withResolvers<{ why: string; successor?: Hello }>();
  const lifetime = new Lifetime({
    turnsRunning: () => sessions.running.length + queue.tasks,
    // An action that waits for approval between turns is only in memory.
    isNeeded: () => isServing() || sessions.active.length > 0,
    idleMs: () => settings.current.worker.idleMs,
    leave: (why, successor) => leaving.resolve({ why, successor }),
  });
  const dispatch: Dispatch = createDispatch(services, cluster, lifetime, {
    ...sessionHandlers(services),
    ...catalogHandlers(services),
    ...cluster.handlers((...call) => dispatch(...call)),
    ...workerHandlers(services, cluster, serving, lifetime),
  });
  const socket = new SocketServer(home, handleConnections(agents, lifetime, dispatch));

  process.on("unhandledRejection", (err) => log.error({ err }, "a fault in aos"));
  process.on("uncaughtExceptionMonitor", (err) => log.fatal({ err }, "the worker died"));
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => lifetime.stop());
  services.backups.recover((error) => log.warn({ error: messageOf(error) }, "a cut file cannot be put back"));
  await recoverSessions(services);
  for (const part of [serving, queue]) {
    await part
      .resume(process.env)
      .catch((error: unknown) => log.error({ cause: messageOf(error) }, "serving did not resume"));
  }
  await socket.listen();
  const ticking = setInterval(() => {
    if (!lock.isHeld()) return lifetime.stop();
    lifetime.tick();
    sessions.saveUnsaved();
    void socket.restoreIfDeleted();
  }, TICK_MS);
  const prune = (): void =>
    void services.changes.prune().catch((error) => log.warn({ error: messageOf(error) }, "snapshots were not pruned"));
  setTimeout(prune, FIRST_PRUNE_MS).unref();
  setInterval(prune, PRUNE_EVERY_MS).unref();

  const { why, successor } = await leaving.promise;
  clearInterval(ticking);
  await queue.close();
  const { running } = sessions;
  await Promise.all(running.map((session) => session.stop({ kind: "stopped", by: "worker" })));
  if (running.length > 0) await sleep(LAST_READ_MS);
  const handsOver = successor && isServing();
  // A worker that the user stopped leaves nothing for the next one to resume.
  const forgetOffers = why === "stopped" ? [() => serving.withdraw(), () => queue.leave()] : [];
  await Promise.allSettled([
    ...forgetOffers.map(async (forget) => forget()),
    sandbox?.then((started) => started.close()),
    ...[agents, machines, serving, gateway, checker, settings, catalog].map(async (part) => part.close()),
  ]);
  sessions.saveUnsaved();
  socket.close();
  database.close();
  lock.release();
  if (handsOver) await startWorker(home, successor.workerEntry, successor.env);
}
