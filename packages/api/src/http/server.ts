import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Client, type Mode, Refusal } from "@aos/protocol";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { streamEvents } from "../rest/events.ts";
import { addOperationRoutes } from "../rest/routes.ts";
import { errorResponse, refuseMethod } from "./errors.ts";
import { requireOwnOrigin, requireToken, securityHeaders } from "./guards.ts";
import { addSignIn } from "./sign-in.ts";
import { addWebApp } from "./web-app.ts";

export interface HttpOptions {
  /** A client whose tasks get no wider mode than `maxMode`. It validates its input. */
  client(maxMode?: Mode): Client;
  token: string;
  /** 0 takes any free port. */
  port: number;
  /** The widest mode for a task that is spawned over MCP. */
  mcpMode(): Mode;
  webDir: string;
}

export interface HttpServer {
  url: string;
  close(): Promise<void>;
}

const LOOPBACK = "127.0.0.1";

export async function listen(options: HttpOptions): Promise<HttpServer> {
  // The rest of the worker shares the global Request and Response, so they stay Node's own.
  const listener = getRequestListener(createApp(options).fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response));
  await once(server.listen(options.port, LOOPBACK), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE") throw new Refusal(`Port ${options.port} is in use.`, "conflict", "port");
    if (error.code === "EACCES") throw new Refusal(`Port ${options.port} needs privileges.`, "forbidden", "port");
    throw error;
  });
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

function createApp(options: HttpOptions): Hono {
  const app = new Hono({ strict: false });
  app.onError(errorResponse);
  app.use(securityHeaders, requireOwnOrigin);
  for (const path of ["/api/*", "/mcp"]) app.use(path, requireToken(options.token));

  addSignIn(app, options.token);
  app.get("/api/openapi.json", async (context) => {
    const { openApiDocument } = await import("../rest/openapi.ts");
    return context.json(openApiDocument());
  });
  app.get("/api/sessions/:sessionId/events", (context) => streamEvents(context, options.client()));
  app.post("/api/ag-ui", async (context) => {
    const { runAgent } = await import("../ag-ui/run.ts");
    return runAgent(context, options.client());
  });
  addOperationRoutes(app, () => options.client());

  app.post("/mcp", async (context) => {
    const { answerMcp } = await import("../mcp/http.ts");
    return answerMcp(context.req.raw, options.client(options.mcpMode()));
  });
  app.all("/mcp", () => refuseMethod("/mcp", ["POST"]));

  addWebApp(app, options.webDir);
  return app;
}
