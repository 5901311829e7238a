import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Client, type Ending, type EventBody, operations, parseInput, type Session } from "@aos/protocol";
import { serveHttp } from "../src/index.ts";

export const TOKEN = "test-token";

export type Handlers = Record<string, (input: never, signal?: AbortSignal) => unknown>;

/** Validates and records each call. An operation without a handler answers with its name and input. */
export function fakeClient(handlers: Handlers = {}) {
  const calls: { name: string; input: unknown }[] = [];
  const client: Client = {
    async call(name, input, signal) {
      const parsed = parseInput(operations[name].input, input);
      calls.push({ name, input });
      return (handlers[name] ? await handlers[name](parsed as never, signal) : { name, input }) as never;
    },
  };
  return { client, calls };
}

/** The HTTP server over a fake client, with a small web app and a file beside it that must not be served. */
export async function serveFake(handlers: Handlers = {}) {
  const root = mkdtempSync(join(tmpdir(), "aos-api-"));
  const webDir = join(root, "web");
  mkdirSync(webDir);
  writeFileSync(join(webDir, "index.html"), "<h1>aos</h1>");
  writeFileSync(join(webDir, "app.js"), "start();");
  writeFileSync(join(root, "private.txt"), "private");
  const { client, calls } = fakeClient(handlers);
  const maxModes: unknown[] = [];
  const server = await serveHttp({
    client: (maxMode) => (maxModes.push(maxMode), client),
    token: TOKEN,
    port: 0,
    mcpMode: () => "ask",
    webDir,
  });
  const headers = { authorization: `Bearer ${TOKEN}` };
  const request = (path: string, init: RequestInit = {}) =>
    fetch(server.url + path, { ...init, headers: { ...headers, ...(init.headers as object) } });
  return {
    url: server.url,
    headers,
    calls,
    maxModes,
    request,
    /** A string is sent as it is. */
    async api(route: string, body?: unknown) {
      const [method, path] = route.split(" ");
      const response = await request(`/api${path}`, {
        method,
        body: typeof body === "string" ? body : JSON.stringify(body),
      });
      return { status: response.status, body: await response.json() };
    },
    async [Symbol.asyncDispose]() {
      await server.close();
      rmSync(root, { recursive: true });
    },
  };
}

export function anEnding(changes: Partial<Ending> = {}): Ending {
  const steps = { toolCalls: 1, filesEdited: ["a.ts"], editsFailed: [] };
  const usage = { inputTokens: 100, outputTokens: 10 };
  return {
    outcome: "done",
    reason: null,
    notice: null,
    finishReason: "stop",
    verifiedBy: [],
    warnings: [],
    text: "All done!",
    steps,
    usage,
    ...changes,
  };
}

export function aSession(changes: Partial<Session> = {}): Session {
  return {
    sessionId: "s1",
    title: "Fix it",
    project: "/project",
    worktree: null,
    agent: "pi",
    role: "coder",
    mode: "edits",
    terminal: false,
    model: "local/scripted",
    pinnedModel: null,
    check: null,
    limits: {},
    modelTools: false,
    parentId: null,
    analystId: null,
    state: "idle",
    approvals: [],
    ending: null,
    turnSeq: 0,
    lastSeq: 0,
    createdAt: 0,
    updatedAt: 0,
    ...changes,
  };
}

export const never = () => new Promise(() => {});

/** A session whose turn has these events, and then no more. */
export function playing(bodies: EventBody[]): Handlers {
  const events = bodies.map((body, index) => ({ ...body, sessionId: "s1", seq: index + 1, at: 0 }));
  return {
    "sessions.get": () => aSession(),
    "sessions.wait": () => aSession(),
    "sessions.send": () => ({ sessionId: "s1", after: 0, turn: 0 }),
    "sessions.events": ({ after }: { after: number }) =>
      after < events.length ? { events: events.slice(after, after + 500) } : never(),
  };
}
