import { realpath } from "node:fs/promises";
import { isAbsolute } from "node:path";
import type * as acp from "@agentclientprotocol/sdk";
import { type McpServers, Refusal, type Session } from "@aos/protocol";
import { ReconnectingClient } from "../reconnecting-client.ts";
import { EditorSession, folderOf } from "./editor-session.ts";
import { readMcpServers } from "./mcp-servers.ts";
import type { AcpOptions } from "./options.ts";

const MOST_LISTED = 1000;
/** How long the calls under way may take once the editor is gone. */
const GRACE_MS = 1500;

/** The sessions that one editor has open. */
export class Editor {
  showsNotices = false;
  readonly #peer: acp.AgentContext;
  readonly #options: AcpOptions;
  readonly #worker: ReconnectingClient;
  readonly #open = new Map<string, EditorSession>();
  readonly #created = new Set<string>();

  constructor(peer: acp.AgentContext, options: AcpOptions) {
    this.#peer = peer;
    this.#options = options;
    this.#worker = new ReconnectingClient(options.connect);
  }

  session(sessionId: string): EditorSession {
    const session = this.#open.get(sessionId);
    if (!session) throw new Refusal(`Session ${sessionId} is not open: load it first.`, "not_found", "sessionId");
    return session;
  }

  async create({ cwd, mcpServers }: acp.NewSessionRequest): Promise<acp.NewSessionResponse> {
    const servers = readMcpServers(mcpServers);
    const { sessionId } = await this.#worker.call("sessions.create", {
      project: absolute(cwd),
      mcpServers: servers,
      ...this.#options.choices,
    });
    this.#created.add(sessionId);
    const session = await this.#worker.call("sessions.get", { sessionId });
    return { sessionId, ...(await this.#add(sessionId, session, servers).introduce()) };
  }

  async load(request: acp.LoadSessionRequest): Promise<acp.LoadSessionResponse> {
    const session = await this.#reopen(request);
    await session.replay();
    return session.introduce();
  }

  async resume(request: acp.ResumeSessionRequest): Promise<acp.ResumeSessionResponse> {
    return (await this.#reopen(request)).introduce();
  }

  async list({ cwd }: acp.ListSessionsRequest): Promise<acp.ListSessionsResponse> {
    const project = cwd ? absolute(cwd) : undefined;
    const { sessions } = await this.#worker.call("sessions.list", { project, limit: MOST_LISTED });
    const usable = sessions.filter((session) => isHere(session) && session.lastSeq > 0 && !session.parentId);
    return {
      sessions: usable.map(({ sessionId, project, title, updatedAt }) => ({
        sessionId,
        cwd: cwd ?? project,
        title,
        updatedAt: new Date(updatedAt).toISOString(),
      })),
    };
  }

  cancel(sessionId: string): void {
    void this.#open.get(sessionId)?.cancel();
  }

  /** An editor opens a session ahead of need, so one that never got a message is not kept. */
  async close(sessionId: string): Promise<acp.CloseSessionResponse> {
    const session = this.session(sessionId);
    this.#open.delete(sessionId);
    await session.cancel();
    if (!this.#created.delete(sessionId)) return {};
    const { lastSeq } = await this.#worker.call("sessions.get", { sessionId });
    if (lastSeq === 0) await this.#worker.call("sessions.remove", { sessionId });
    return {};
  }

  async delete(sessionId: string): Promise<acp.DeleteSessionResponse> {
    await this.#open.get(sessionId)?.cancel();
    await this.#worker.call("sessions.remove", { sessionId });
    this.#open.delete(sessionId);
    return {};
  }

  async leave(): Promise<void> {
    await Promise.allSettled([...this.#open.keys()].map((sessionId) => this.close(sessionId)));
    await this.#worker.close(GRACE_MS);
  }

  async #reopen({ sessionId, cwd, mcpServers = [] }: acp.ResumeSessionRequest): Promise<EditorSession> {
    const servers = readMcpServers(mcpServers);
    const folder = await realpath(absolute(cwd)).catch(() => cwd);
    const session = await this.#worker.call("sessions.get", { sessionId });
    if (!isHere(session)) throw new Refusal(`Session ${sessionId} runs on another machine.`, "conflict");
    if (folder !== session.project && folder !== folderOf(session)) {
      throw new Refusal(`Session ${sessionId} works in ${session.project}, not in ${cwd}.`, "conflict");
    }
    await this.#open.get(sessionId)?.cancel();
    return this.#add(sessionId, session, servers);
  }

  /** `sessionId` is the editor's name for it, which may be only the start of its id. */
  #add(sessionId: string, session: Session, mcpServers: McpServers | undefined): EditorSession {
    const { connect, expect } = this.#options;
    const opened = new EditorSession(session, {
      view: { peer: this.#peer, sessionId, showsNotices: this.showsNotices },
      worker: this.#worker,
      connect,
      forEachTurn: { expect, mcpServers },
    });
    this.#open.set(sessionId, opened);
    return opened;
  }
}

function isHere({ machine, queue }: Session): boolean {
  return machine === undefined && queue === undefined;
}

function absolute(cwd: string): string {
  if (!isAbsolute(cwd)) throw new Refusal(`The folder must be an absolute path, and ${cwd} is not.`);
  return cwd;
}
