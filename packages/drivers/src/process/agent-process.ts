import type { Readable, Writable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import type { Environment } from "@aos/protocol";
import { execa } from "execa";
import { descendantGroups, groupsMarked, signalGroup } from "./process-groups.ts";
import { startReaper } from "./reaper.ts";

const GRACE_MS = 1000;
const STDERR_CHARACTERS = 2000;
// Reading /proc is nearly free. Elsewhere each look runs `ps`.
const LOOK_EVERY_MS = process.platform === "linux" ? 50 : 1000;

interface AgentCommand {
  command: string;
  args: string[];
  cwd: string;
  /** The whole environment: nothing of the worker's is added. */
  env: Environment;
}

export interface AgentExit {
  /** Completes "The agent …": "was killed by SIGKILL", "exited with code 1" or "could not start (ENOENT)". */
  how: string;
  code: number | undefined;
  /** The end of what it wrote there. */
  stderr: string;
}

export interface AgentProcess {
  readonly pid: number | undefined;
  readonly stdin: Writable;
  /** Must be read, or the agent stalls. */
  readonly stdout: Readable;
  /** Settles once the agent is gone and its watched tools are killed. It never rejects. */
  readonly exited: Promise<AgentExit>;
  /** Call it for each run. Tools lead process groups of their own, which nothing ties to a dead agent. */
  watchTools(): ToolWatch;
  /** Ends the agent and everything below it: asks first, and forces a second later. */
  end(): Promise<AgentExit>;
}

export interface ToolWatch {
  /** Adds a group at once, where the harness can tell of it sooner than the next look would. */
  add(group: number): void;
  /** Kills every group that has appeared below the agent since the watch began, whichever session started it. */
  kill(): void;
  /** Kills the groups that have this NAME=VALUE in their environment, which tells one run's tools from another's. */
  killMarked(variable: string): void;
  /** What is still running then, such as a server started in the background, is left to the user. */
  stop(): void;
}

/** Starts an agent that leaves no process behind, whether it is ended, it is killed, or the worker is killed. */
export function spawnAgent({ command, args, cwd, env }: AgentCommand): AgentProcess {
  const agent = execa(command, args, { cwd, env, extendEnv: false, detached: true, buffer: false, reject: false });
  const pid = agent.pid ?? 0;
  const reaper = startReaper();
  const watches = new Set<Set<number>>();
  const groups = (): number[] => [pid, ...watches.values().flatMap((watched) => watched)].filter((group) => group > 1);
  let alive = pid > 0;
  let stderr = "";

  reaper.guard(groups());
  agent.stdin.on("error", () => {});
  agent.stderr.setEncoding("utf8").on("data", (text: string) => (stderr = (stderr + text).slice(-STDERR_CHARACTERS)));
  // execa settles only when the pipes close, and a child that outlives the agent may hold them open.
  agent.nodeChildProcess.once("exit", () => {
    alive = false;
    for (const group of groups()) signalGroup(group, "SIGKILL");
    setTimeout(() => [agent.stdout, agent.stderr].forEach((pipe) => pipe.destroy()), GRACE_MS).unref();
  });
  const exited = agent.then(({ signal, exitCode, code }): AgentExit => {
    reaper.dismiss();
    const ended =
      exitCode === undefined ? `could not start (${code ?? "no such folder"})` : `exited with code ${exitCode}`;
    return {
      code: exitCode,
      how: signal ? `was killed by ${signal}` : ended,
      stderr: stripVTControlCharacters(stderr).trim(),
    };
  });

  function watchTools(): ToolWatch {
    const below = (): Set<number> => (alive ? descendantGroups(pid) : new Set());
    const earlier = below();
    const watched = new Set(earlier);
    const add = (group: number): void => {
      if (watched.has(group)) return;
      watched.add(group);
      if (alive) reaper.guard(groups());
      else signalGroup(group, "SIGKILL");
    };
    const look = (): void => {
      // The number of a group that has ended may be given to a stranger.
      for (const group of watched) if (!signalGroup(group, 0) && watched.delete(group)) reaper.guard(groups());
      below().forEach(add);
    };
    const timer = setInterval(look, LOOK_EVERY_MS).unref();
    watches.add(watched);
    if (earlier.size > 0) reaper.guard(groups());
    return {
      add,
      kill() {
        look();
        for (const group of watched.difference(earlier)) signalGroup(group, "SIGKILL");
      },
      killMarked(variable) {
        for (const group of groupsMarked(variable)) if (group !== pid) signalGroup(group, "SIGKILL");
      },
      stop() {
        clearInterval(timer);
        if (watches.delete(watched) && watched.size > 0) reaper.guard(groups());
      },
    };
  }

  function end(): Promise<AgentExit> {
    if (!alive) return exited;
    watches.add(descendantGroups(pid));
    reaper.guard(groups());
    for (const group of groups()) signalGroup(group, "SIGTERM");
    const force = setTimeout(() => alive && signalGroup(pid, "SIGKILL"), GRACE_MS);
    return exited.finally(() => clearTimeout(force));
  }

  return { pid: agent.pid, stdin: agent.stdin, stdout: agent.stdout, exited, watchTools, end };
}
