import { once } from "node:events";
import { type Environment, type Peer, Refusal, SUBAGENT_HEADER, TOKEN_HEADER } from "@aos/protocol";
import type { DriverRequests, OpenCodePart, PluginRequests, PluginSetup } from "@aos/protocol";
import type { HookedCall, HookVerdict, OpenCodeEvent, RunEnd, RunHost, ToolResult } from "@aos/protocol";

/** A run, as the plugin's requests reach it. */
interface HostedRun {
  readonly context: { sessionID: string; env: Environment; instructions?: string };
  readonly host: RunHost;
  readonly isStopped: boolean;
  readonly replies: { readonly isSummarising: boolean };
  readonly calls: { run(call: HookedCall): Promise<ToolResult>; reported(): Promise<Record<string, string>> };
  handle(sessionID: string, event: OpenCodeEvent): void;
  carries(sessionID: string, userMessages: string[]): void;
  resumes(sessionID: string): boolean;
  beforeTool(call: HookedCall): Promise<HookVerdict>;
  afterTool(call: HookedCall & ToolResult): Promise<string | undefined>;
  leave(): void;
  end(end: RunEnd): void;
}

export type RequestName = Exclude<keyof PluginRequests, "hello">;
export type ParamsOf<Name extends keyof PluginRequests> = Parameters<PluginRequests[Name]>[0];
type Answer<Value> = Value | (null extends Value ? undefined : never);
type Handlers = {
  [Name in RequestName]: (
    params: ParamsOf<Name>,
  ) => Answer<ReturnType<PluginRequests[Name]>> | Promise<Answer<ReturnType<PluginRequests[Name]>>>;
};

const UNSUPERVISED = "No turn of aos is under way in this session, so nothing runs.";

/** What serves the requests that belong to no turn. Only a terminal has any. */
export interface BetweenTurns {
  gatewayToken: string;
  env: Environment;
}

/** One folder of an OpenCode process, as its plugin presents it. */
export class Instance {
  readonly directory: string;
  readonly setup: PluginSetup;
  /** By session. A subagent's session has its parent's run. */
  readonly runs = new Map<string, HostedRun>();
  /** Set once the plugin has applied the config. */
  isReady = false;
  mcpServers: string[] = [];
  /** Settles when OpenCode has let the folder go, or has died. */
  readonly closed: Promise<unknown>;
  readonly #peer: Peer;
  readonly #handlers: Handlers;
  #hasSkills: Promise<boolean> | undefined;

  constructor(peer: Peer, directory: string, setup: PluginSetup, between?: BetweenTurns) {
    this.#peer = peer;
    this.directory = directory;
    this.setup = setup;
    this.closed = once(peer.closed, "abort").then(() => {
      for (const run of this.runs.values()) run.end({ kind: "crashed", message: "OpenCode ended during the turn." });
    });
    const liveRun = (sessionID: string): HostedRun => {
      const run = this.runs.get(sessionID);
      if (!run || run.isStopped) throw new Refusal(UNSUPERVISED);
      return run;
    };

    this.#handlers = {
      ready: ({ mcpServers }) => {
        this.mcpServers = mcpServers;
        this.isReady = true;
      },
      event: ({ sessionID, event }) => {
        const parent = event.type === "session.created" && this.runs.get(event.properties.info.parentID ?? "");
        if (parent) this.runs.set(sessionID, parent);
        const run = this.runs.get(sessionID);
        if (run) run.handle(sessionID, event);
        else if (event.type === "permission.asked") this.#rejectAsk(event.properties.id);
      },
      leaving: () => {
        for (const run of this.runs.values()) run.leave();
        return null;
      },
      message: () => undefined,
      request: ({ sessionID, userMessages }) => {
        const run = this.runs.get(sessionID);
        run?.carries(sessionID, userMessages);
        return run?.calls.reported() ?? {};
      },
      instructions: ({ sessionID }) => {
        const run = this.runs.get(sessionID);
        return run?.context.sessionID === sessionID && !run.replies.isSummarising
          ? run.context.instructions
          : undefined;
      },
      headers: ({ sessionID, agent, providerID }): Record<string, string> => {
        const run = this.runs.get(sessionID);
        const isOutsideTurn = agent === "title" || !run;
        const { gatewayToken } = between && isOutsideTurn ? between : liveRun(sessionID).host;
        if (!setup.atGateway.includes(providerID)) return {};
        const isSubagent = run !== undefined && run.context.sessionID !== sessionID;
        return { [TOKEN_HEADER]: gatewayToken, ...(isSubagent && { [SUBAGENT_HEADER]: sessionID }) };
      },
      resumes: ({ sessionID }) => this.runs.get(sessionID)?.resumes(sessionID) ?? true,
      environment: ({ sessionID }) => (between ?? liveRun(sessionID).context).env,
      beforeTool: (call) => liveRun(call.sessionID).beforeTool(call),
      callTool: (call) => liveRun(call.sessionID).calls.run(call),
      afterTool: (call) => this.runs.get(call.sessionID)?.afterTool(call),
    };
  }

  get isConnected(): boolean {
    return !this.#peer.closed.aborted;
  }

  serve(name: RequestName, params: unknown): unknown {
    return this.#handlers[name](params as never);
  }

  api(method: string, url: string, body?: object): Promise<unknown> {
    return this.#ask("api", { method, url, body });
  }

  abortSession(sessionID: string): void {
    this.api("POST", `/session/${sessionID}/abort`).catch(() => undefined);
  }

  residentBytes(): Promise<number> {
    return this.#ask("residentBytes", {});
  }

  async savePart(sessionID: string, part: OpenCodePart & { text?: string }): Promise<void> {
    await this.api("PATCH", `/session/${sessionID}/message/${part.messageID}/part/${part.id}`, { ...part, sessionID });
  }

  /** Apart from the one about its own config, which OpenCode always has. */
  hasSkills(): Promise<boolean> {
    return (this.#hasSkills ??= this.api("GET", "/skill").then((skills) =>
      (skills as { location: string }[]).some(({ location }) => location !== "<built-in>"),
    ));
  }

  /** An abort leaves asks pending, and a late yes would still write the file. */
  #rejectAsk(id: string): void {
    this.api("POST", `/permission/${id}/reply`, { reply: "reject" }).catch(() => undefined);
  }

  #ask<Name extends keyof DriverRequests>(
    name: Name,
    params: Parameters<DriverRequests[Name]>[0],
  ): Promise<ReturnType<DriverRequests[Name]>> {
    return this.#peer.request(name, params) as never;
  }
}
