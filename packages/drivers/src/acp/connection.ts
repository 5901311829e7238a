import { Readable, Writable } from "node:stream";
import * as acp from "@agentclientprotocol/sdk";
import { type AgentName, type AttachedImage, type McpServers, VERSION } from "@aos/protocol";
import { type AgentExit, type AgentProcess, spawnAgent } from "../process/agent-process.ts";
import type { Command } from "./command.ts";

/** Enough for npx to fetch an agent first. */
const GREETING_MS = 100_000;

/** What a process is started with. */
export interface Setup extends Command {
  cwd: string;
  mcpServers: McpServers;
}

/** Hears what the agent does with one prompt. */
export interface Listener {
  update(update: acp.SessionUpdate): void;
  ask(request: acp.RequestPermissionRequest): Promise<acp.RequestPermissionOutcome>;
}

/** One agent's process, and the one conversation that it has open. */
export class AcpConnection {
  readonly process: AgentProcess;
  sessionId: string | undefined;
  readonly #name: AgentName;
  readonly #setup: Setup;
  readonly #link: acp.ClientConnection;
  #abilities: acp.AgentCapabilities = {};
  /** Unset between prompts, when an agent may replay its history, and is allowed nothing. */
  #listener: Listener | undefined;

  constructor(name: AgentName, setup: Setup) {
    this.#name = name;
    this.#setup = setup;
    this.process = spawnAgent(setup);
    const { stdin, stdout } = this.process;
    this.#link = acp
      .client({ name: "aos" })
      .onNotification("session/update", ({ params }) => {
        if (params.sessionId === this.sessionId) this.#listener?.update(params.update);
      })
      .onRequest("session/request_permission", async ({ params }) => ({
        outcome: (await this.#listener?.ask(params)) ?? { outcome: "cancelled" },
      }))
      .connect(acp.ndJsonStream(Writable.toWeb(stdin), Readable.toWeb(stdout) as ReadableStream<Uint8Array>));
    void this.process.exited.then(() => this.#link.close());
  }

  get isGone(): boolean {
    return this.#link.signal.aborted;
  }

  get isUsable(): boolean {
    return !this.isGone && this.sessionId !== undefined;
  }

  /** Opens the conversation `state`, or else a new one. Gives the agent's name for the one that is open. */
  async open(state: string | undefined, warn: (text: string) => void): Promise<string> {
    if (this.sessionId !== undefined) return this.sessionId;
    const { agent } = this.#link;
    const { protocolVersion, agentCapabilities = {} } = await this.#greet();
    if (protocolVersion !== acp.PROTOCOL_VERSION) {
      throw new Error(`It speaks version ${protocolVersion} of ACP, and aos speaks version ${acp.PROTOCOL_VERSION}.`);
    }
    this.#abilities = agentCapabilities;
    const place: acp.NewSessionRequest = { cwd: this.#setup.cwd, mcpServers: this.#mcpServers(warn) };
    if (state !== undefined) {
      if (await this.#load({ ...place, sessionId: state })) return (this.sessionId = state);
      warn(`${this.#name} could not load the earlier conversation, so its model starts without it.`);
    }
    return (this.sessionId = (await agent.request("session/new", place)).sessionId);
  }

  get takesImages(): boolean {
    return this.#abilities.promptCapabilities?.image === true;
  }

  async prompt(text: string, images: AttachedImage[], listener: Listener): Promise<acp.StopReason> {
    const prompt: acp.ContentBlock[] = [
      { type: "text", text },
      ...images.map(({ mimeType, data }) => ({ type: "image", mimeType, data }) as const),
    ];
    this.#listener = listener;
    try {
      return (await this.#link.agent.request("session/prompt", { sessionId: this.sessionId ?? "", prompt })).stopReason;
    } finally {
      this.#listener = undefined;
    }
  }

  cancel(): void {
    if (this.sessionId === undefined) void this.end();
    else this.#link.agent.notify("session/cancel", { sessionId: this.sessionId }).catch(() => {});
  }

  end(): Promise<AgentExit> {
    this.#link.close();
    return this.process.end();
  }

  /** A program that was started without its flag for ACP waits for a person, and never answers. */
  async #greet(): Promise<acp.InitializeResponse> {
    const silence = Promise.withResolvers<never>();
    const complaint = `It did not answer in ${GREETING_MS / 1000} seconds. Check that its args make it speak ACP.`;
    const timer = setTimeout(() => silence.reject(new Error(complaint)), GREETING_MS);
    const greeting = this.#link.agent.request("initialize", {
      protocolVersion: acp.PROTOCOL_VERSION,
      clientInfo: { name: "aos", version: VERSION },
    });
    return Promise.race([greeting, silence.promise]).finally(() => clearTimeout(timer));
  }

  async #load(request: acp.LoadSessionRequest): Promise<boolean> {
    const { sessionCapabilities, loadSession } = this.#abilities;
    if (!sessionCapabilities?.resume && !loadSession) return false;
    try {
      await this.#link.agent.request(sessionCapabilities?.resume ? "session/resume" : "session/load", request);
      return true;
    } catch (error) {
      if (this.isGone) throw error;
      return false;
    }
  }

  #mcpServers(warn: (text: string) => void): acp.McpServer[] {
    return Object.entries(this.#setup.mcpServers).flatMap(([name, server]): acp.McpServer[] => {
      if ("command" in server) return [{ name, command: server.command, args: server.args, env: pairs(server.env) }];
      if (this.#abilities.mcpCapabilities?.http)
        return [{ type: "http", name, url: server.url, headers: pairs(server.headers) }];
      warn(`${this.#name} takes no MCP server over HTTP, so it goes without ${name}.`);
      return [];
    });
  }
}

function pairs(values: Record<string, string>): { name: string; value: string }[] {
  return Object.entries(values).map(([name, value]) => ({ name, value }));
}
