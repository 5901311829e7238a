import { ConnectionLost } from "@aos/protocol";
import type { AgentRun, RunEnd, RunHost, RunSpec } from "../../driver.ts";
import { deferredRun, type RunStart } from "../../runs.ts";
import type { LaunchConfigs } from "../config/launch-config.ts";
import { providerIdOf } from "../config/providers.ts";
import type { Instance } from "../server/instance.ts";
import type { ServerPool } from "../server/pool.ts";
import { Died } from "../server/server.ts";
import { switchedOffTools } from "./offered-tools.ts";
import { SessionRun } from "./session-run.ts";

/** A server that has not taken a prompt by then hangs, and the next turn should not wait for it again. */
const START_PATIENCE_MS = 60_000;

/** Runs a prompt on one of the pool's servers. */
export function startHeadlessRun(
  pool: ServerPool,
  launchConfigs: LaunchConfigs,
  spec: RunSpec,
  host: RunHost,
): AgentRun {
  async function work({ aborted, attach }: RunStart): Promise<RunEnd> {
    const launchConfig = launchConfigs.build(spec, spec.model);
    for (const text of launchConfig.problems) host.report({ type: "notice", text });
    const migration = pool.migrationBefore(launchConfig);
    if (migration && !(await Promise.race([aborted, migration]))) return { kind: "settled" };
    using lease = pool.lease(launchConfig);
    const leasedAt = performance.now();
    const prepared = await Promise.race([aborted, lease.instance.then(prepare)]).catch(async (error: unknown) => {
      throw isDisconnection(error) ? await lease.death() : error;
    });
    if (!prepared) {
      if (performance.now() - leasedAt > START_PATIENCE_MS) lease.retire();
      return { kind: "settled" };
    }

    const { instance, sessionID, tools } = prepared;
    host.saveState(sessionID);
    const message = { model: { providerID: providerIdOf(spec.model, spec.models), modelID: spec.model.id }, tools };
    const { instructions, model } = spec;
    const env = { ...spec.env, ...lease.mark };
    const context = { sessionID, env, instructions, contextWindow: model.contextWindow, message };
    const run = new SessionRun(instance, context, host);
    run.prompt(spec.prompt, spec.images);
    attach({
      steer: (text) => run.steer(text),
      abort() {
        run.abort();
        lease.killTools();
      },
    });
    const end = await run.finished;
    if (run.stuck) lease.retire();
    // The server's exit says more than the closed socket, and by then its tools are gone too.
    return end.kind === "crashed" || !instance.isConnected ? crashed(await lease.death()) : end;
  }

  async function prepare(instance: Instance) {
    const [sessionID, tools] = await Promise.all([openSession(instance, spec), switchedOffTools(instance, spec)]);
    return { instance, sessionID, tools };
  }

  return deferredRun((start) =>
    work(start).catch((error: unknown) => (error instanceof Died ? crashed(error) : Promise.reject(error))),
  );
}

async function openSession(instance: Instance, { state, title }: RunSpec): Promise<string> {
  if (state) return state;
  // With a title of its own, OpenCode asks no model for one. It writes the title to its log.
  return ((await instance.api("POST", "/session", { title: `aos: ${title.toWellFormed()}` })) as { id: string }).id;
}

function isDisconnection(error: unknown): boolean {
  return error instanceof ConnectionLost || ((error as NodeJS.ErrnoException).code ?? "").startsWith("ECONN");
}

function crashed({ message }: Error): RunEnd {
  return { kind: "crashed", message };
}
