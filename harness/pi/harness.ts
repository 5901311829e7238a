import type { PiRoutes, PiRun, PiSetup, PiWorkspace } from "@aos/protocol";
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { Pi } from "./installed-pi.ts";
import type { WorkerLink } from "./worker-link.ts";

/** What the parts of the harness share. Pi replaces its session and reruns extensions, but this lasts. */
export interface Harness {
  readonly pi: Pi;
  readonly worker: WorkerLink;
  readonly setup: PiSetup;
  workspace: PiWorkspace;
  routes: PiRoutes;
  gatewayToken: string;
  /** The conversation that Pi has open. */
  session?: AgentSession;
  /** What the worker asked for, while Pi works on it. */
  run?: PiRun;
}

export const EXTENSION_NAME = "aos";

export function isAtGateway({ setup }: Harness, model: { baseUrl: string } | undefined): boolean {
  return model?.baseUrl.startsWith(`${setup.gatewayOrigin}/`) === true;
}

export type Bindings = Parameters<AgentSession["bindExtensions"]>[0];

/** Calls `prepare` for each session just before its extensions start, and `started` once they have. */
export function watchSessions(
  harness: Harness,
  prepare: (session: AgentSession, bindings: Bindings) => Bindings,
  started?: () => void,
): void {
  const { prototype } = harness.pi.AgentSession;
  // oxlint-disable-next-line typescript/unbound-method
  const { bindExtensions } = prototype;
  prototype.bindExtensions = async function (bindings) {
    // A user's extension may run sessions of its own, which the user does not see.
    if (!bindings.commandContextActions) return bindExtensions.call(this, bindings);
    harness.session = this;
    await bindExtensions.call(this, prepare(this, bindings));
    started?.();
  };
}
