import { randomUUID } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Environment, PiWorkspace } from "@aos/protocol";
import { withoutShellVariables } from "@aos/protocol/agents";
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { Bindings, Harness } from "../harness.ts";
import { type Fingerprint, fingerprint, heldStill } from "./fingerprint.ts";

type SwitchSession = NonNullable<Bindings["commandContextActions"]>["switchSession"];

/** Opens conversations in a Pi that outlives them, and rebuilds a session only when it would come out differently. */
export class Conversations {
  readonly #harness: Harness;
  #switchSession: SwitchSession | undefined;
  #beforeLoading: Fingerprint;
  /** Unset when it is not known what the session was built from. */
  #builtFrom: Fingerprint | undefined;
  #used = false;
  #sizeWhenLeft: number | undefined;

  constructor(harness: Harness) {
    this.#harness = harness;
    this.#beforeLoading = this.#readFiles();
  }

  bind({ commandContextActions }: Bindings): void {
    this.#switchSession = commandContextActions?.switchSession;
  }

  /** If a file came, changed or went while Pi was loading, there is no telling what Pi has of it. */
  noteLoaded(): void {
    const files = this.#readFiles();
    const { agentsFiles } = this.#session.resourceLoader.getAgentsFiles();
    const isKnown = heldStill(this.#beforeLoading, files) && agentsFiles.every(({ path }) => existsSync(path));
    this.#builtFrom = isKnown ? files : undefined;
  }

  /** Without a file, the conversation is a new one. */
  async open(workspace: PiWorkspace, sessionFile?: string): Promise<AgentSession> {
    const before = this.#harness.workspace;
    enterWorkspace(workspace, before.env);
    const isBuiltAlike = isDeepStrictEqual(comparable(before), comparable(workspace));
    this.#harness.workspace = workspace;
    const files = this.#readFiles();
    const isEdited = !isDeepStrictEqual(this.#builtFrom?.changedAt, files.changedAt);

    if (isBuiltAlike && !isEdited && this.#holds(sessionFile)) return this.#session;

    this.#builtFrom = undefined;
    this.#beforeLoading = files;
    // Within one folder, only a reload makes Pi read an extension's code again.
    if (isEdited && before.cwd === workspace.cwd) await this.#session.reload();
    const file = sessionFile ?? join(this.#session.sessionManager.getSessionDir(), `${randomUUID()}.jsonl`);
    const options = { cwdOverride: workspace.cwd } as Parameters<SwitchSession>[1];
    const result = await this.#switchSession?.(file, options);
    if (result?.cancelled !== false) throw new Error("One of Pi's extensions refused to open the conversation.");
    this.#used = sessionFile !== undefined;
    this.#sizeWhenLeft = undefined;
    return this.#session;
  }

  /** A run on the open conversation is over. */
  leave(): void {
    this.#used = true;
    this.#sizeWhenLeft = this.#size();
  }

  #holds(sessionFile: string | undefined): boolean {
    if (sessionFile === undefined) return !this.#used;
    // Another process may have carried the conversation on since.
    return sessionFile === this.#session.sessionFile && this.#sizeWhenLeft === this.#size();
  }

  #size(): number | undefined {
    return statSync(this.#session.sessionFile ?? "", { throwIfNoEntry: false })?.size;
  }

  #readFiles(): Fingerprint {
    const { workspace, pi, session } = this.#harness;
    return fingerprint(workspace.cwd, pi.getAgentDir(), session?.resourceLoader);
  }

  get #session(): AgentSession {
    if (!this.#harness.session) throw new Error("Pi has no conversation open.");
    return this.#harness.session;
  }
}

function comparable(workspace: PiWorkspace): PiWorkspace {
  return { ...workspace, env: withoutShellVariables(workspace.env) };
}

/** Takes on the caller's folder and variables, in place of those in `from`. What Pi has set for its tools stays. */
export function enterWorkspace({ cwd, env: to }: PiWorkspace, from: Environment = {}): void {
  process.chdir(cwd);
  for (const name of Object.keys({ ...from, ...to })) {
    if (to[name] === undefined) delete process.env[name];
    else if (to[name] !== from[name]) process.env[name] = to[name];
  }
}
