import * as z from "zod";
import { AgentName, Mode } from "../session.ts";
import { machine } from "./machines.ts";
import { Nothing, type Operation } from "./operation.ts";

const project = z.string().min(1);

/** `files` are the project's own plugins, extensions, MCP servers and settings. `trusted` is null until the user says. */
const Trust = z.object({ project, trusted: z.boolean().nullable(), files: z.array(z.string()) });

export const workerOperations = {
  "worker.status": {
    summary: "Describe the worker.",
    input: Nothing,
    output: z.object({
      pid: z.number(),
      version: z.string(),
      turns: z.number(),
      serving: z.array(z.string()),
      defaultMode: Mode,
      /** `models.list` shows an own login's model only when it is asked for that agent. */
      agents: z.array(z.object({ name: AgentName, title: z.string(), hasOwnLogin: z.boolean() })),
    }),
    http: "GET /worker",
  },
  "worker.stop": {
    summary: "Stop every turn, and exit. The connection closes once the worker is gone.",
    input: Nothing,
    output: Nothing,
  },
  "gateway.open": {
    summary: "Serve the gateway to any OpenAI client, until the worker is stopped.",
    input: Nothing,
    output: z.object({ baseUrl: z.string(), apiKey: z.string() }),
  },
  "http.open": {
    summary: "Serve REST, MCP and the web app, until the worker is stopped.",
    /** `mode` is the widest that a task spawned over MCP may get. */
    input: z.strictObject({ port: z.int().min(0).max(65_535).optional(), mode: Mode.optional() }),
    output: z.object({ url: z.string(), token: z.string() }),
  },
  "terminals.open": {
    summary: "Prepare an agent's own interface. It is supervised for as long as this connection lasts.",
    input: z.strictObject({ agent: AgentName, args: z.array(z.string()), check: z.string().min(1).optional() }),
    output: z.object({
      cwd: z.string(),
      command: z.string(),
      args: z.array(z.string()),
      env: z.record(z.string(), z.string().optional()),
      noticeFile: z.string().optional(),
    }),
  },
  "projects.inspect": {
    summary: "Say whether a project is trusted, and which of its files wait for that.",
    /** With an agent, `files` are only those that it would load. */
    input: z.strictObject({ project, agent: AgentName.optional(), machine }),
    output: Trust,
    http: "GET /trust",
  },
  "projects.trust": {
    summary: "Let a project's own plugins, extensions, MCP servers and role settings apply, or not.",
    input: z.strictObject({ project, trusted: z.boolean().default(true), machine }),
    output: Trust,
    http: "PUT /trust",
  },
} satisfies Record<string, Operation>;
