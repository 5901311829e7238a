// For this package's tests: a catalog in a scratch home, and loopback servers that answer from a table.
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingHttpHeaders, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { text } from "node:stream/consumers";
import { type Environment, locateHome } from "@aos/protocol";
import { type Mock, onTestFinished, vi } from "vitest";
import { Catalog } from "../src/catalog.ts";
import type { Parts } from "../src/parts.ts";
import { CATALOG_MIGRATION, CATALOG_SCHEMA } from "../src/schema.ts";
import type { ModelRequest, Resolution } from "../src/types.ts";

export const KEY = "sk-test-0f1e2d3c4b5a69788796";
export const PI_MODELS = ".pi/agent/models.json";
export const OPENCODE_CONFIG = ".config/opencode/opencode.json";

interface Seen {
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
}

interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
}

/** By path, with or without its query: a JSON body, or a function that gives the whole reply. */
type Answers = Record<string, object | ((seen: Seen) => Reply | Promise<Reply>)>;

export interface TestServer {
  origin: string;
  baseUrl: string;
  answers: Answers;
  seen: Seen[];
  /** While true, it hangs up on every request. */
  down: boolean;
}

export async function serve(answers: Answers = {}): Promise<TestServer> {
  const state = { answers, seen: [] as Seen[], down: false };
  const server: Server = createServer((request, response) => {
    if (state.down) return void request.destroy();
    const { url = "", headers } = request;
    void text(request).then(async (body) => {
      const seen = { url, headers, body };
      state.seen.push(seen);
      const answer = state.answers[url] ?? state.answers[url.replace(/\?.*/, "")];
      const reply: Reply =
        typeof answer === "function" ? await answer(seen) : { status: answer ? 200 : 404, body: answer };
      response.writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers });
      response.end(JSON.stringify(reply.body ?? { error: "No such path." }));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return Object.assign(state, { origin, baseUrl: `${origin}/v1` });
}

export function listOf(...ids: string[]): { data: { id: string }[] } {
  return { data: ids.map((id) => ({ id })) };
}

/** An Ollama with these models, each given by what /api/show says of it. */
export function ollamaAnswers(models: Record<string, object | undefined>): Answers {
  const names = Object.keys(models);
  return {
    "/v1/models": listOf(...names),
    "/api/version": { version: "0.24.0" },
    "/api/tags": { models: names.map((name) => ({ name, digest: `digest of ${name}` })) },
    "/api/show": ({ body }) => {
      const details = models[(JSON.parse(body) as { model: string }).model];
      return { status: details ? 200 : 500, body: details };
    },
  };
}

export interface TestBed {
  catalog: Catalog;
  parts: Parts;
  db: DatabaseSync;
  env: Environment;
  home: string;
  /** Stands in for every vendor, at `/NAME/v1`, and for Ollama. */
  world: TestServer;
  onProblem: Mock<(message: string) => void>;
  /** Relative to the home. Anything but a string is written as JSON. */
  write: (path: string, content: unknown) => void;
  resolve: (request?: Partial<ModelRequest>) => Promise<Resolution & { name: string }>;
  /** Opens the catalog anew on the same database, as a new worker would. */
  restart(): Promise<void>;
}

export async function testBed(files: Record<string, unknown> = {}, answers: Answers = {}): Promise<TestBed> {
  const world = await serve(answers);
  const home = mkdtempSync(join(tmpdir(), "aos-catalog-"));
  const env = {
    HOME: home,
    PATH: process.env.PATH,
    OLLAMA_HOST: world.origin,
    AOS_VENDOR_URL: world.origin,
    AOS_KEYCHAIN: "off",
  };
  const db = new DatabaseSync(":memory:");
  const onProblem = vi.fn<(message: string) => void>();
  const open = (): Pick<TestBed, "catalog" | "parts"> => {
    const catalog = new Catalog({ db, home: locateHome(env), env, onProblem, agents: () => ["pi", "opencode"] });
    return { catalog, parts: catalog.parts };
  };
  db.exec(CATALOG_SCHEMA + CATALOG_MIGRATION);
  mkdirSync(locateHome(env).root);
  const bed: TestBed = {
    ...open(),
    db,
    env,
    home,
    world,
    onProblem,
    write(path, content) {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), typeof content === "string" ? content : JSON.stringify(content, null, 2));
    },
    async resolve(request) {
      const resolution = await bed.catalog.resolve({ env, role: "coder", roleModels: [], ...request });
      return { ...resolution, name: `${resolution.model.provider}/${resolution.model.id}` };
    },
    async restart() {
      await bed.catalog.close();
      Object.assign(bed, open());
    },
  };
  for (const [path, content] of Object.entries(files)) bed.write(path, content);
  onTestFinished(async () => {
    await bed.catalog.close();
    rmSync(home, { recursive: true, force: true });
  });
  return bed;
}

/** Pi's models.json with the one provider "local". */
export function piConfig(baseUrl: string, provider: object = {}): object {
  return {
    providers: { local: { baseUrl, api: "openai-completions", apiKey: KEY, models: [{ id: "qwen" }], ...provider } },
  };
}
