import * as z from "zod";
import { parseJsonc } from "./jsonc.ts";
import { Refusal } from "./refusal.ts";
import { AgentName, Mode } from "./session.ts";
import { MAX_TIMER_MS } from "./timers.ts";

const MINUTE = 60_000;

const duration = z.int().min(1).max(MAX_TIMER_MS);
const count = z.int().min(0);
const host = z
  .string()
  .regex(
    /^((\*\.)?[\w-]+(\.[\w-]+)*|\[[\da-f:]+\])(:\d+)?$/i,
    "write a host as example.com, *.example.com or example.com:443",
  );
const section = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodPrefault<z.ZodObject<Shape, z.core.$strict>> =>
  z.strictObject(shape).prefault({} as never);

/** `type` says nothing more, but entries that are copied from other programs have it. */
export const McpServer = z.union(
  [
    z.strictObject({
      type: z.literal("stdio").optional(),
      command: z.string().min(1),
      args: z.array(z.string()).default([]),
      env: z.record(z.string(), z.string()).default({}),
    }),
    z.strictObject({
      type: z.literal("http").optional(),
      url: z.url(),
      headers: z.record(z.string(), z.string()).default({}),
    }),
  ],
  "write an MCP server as {command, args, env} or {url, headers}",
);
export type McpServer = z.infer<typeof McpServer>;

export const McpServers = z.record(z.string().regex(/^[\w-]+$/), McpServer);
export type McpServers = z.infer<typeof McpServers>;

/** An agent that speaks ACP on standard input and output. */
const AcpAgent = z.strictObject({
  command: z.string().min(1),
  args: z.array(z.string()).default([]),
  env: z.record(z.string(), z.string()).default({}),
  /** The user has set it up to ask before each edit and command. */
  asksFirst: z.boolean().default(false),
});
export type AcpAgent = z.infer<typeof AcpAgent>;

/** The ways in which aos helps a model, each of which can be switched off to measure it. */
export const Lever = z.enum([
  "files",
  "map",
  "plain-tools",
  "forced-call",
  "rewrite",
  "resample",
  "parts",
  "take-back",
]);
export type Lever = z.infer<typeof Lever>;

/** Each role's model, as `provider/model`. */
const roles = section({ coder: z.string().optional(), analyst: z.string().optional() });

const setup = z.string().optional();

export const Settings = z.strictObject({
  $schema: z.string().optional(),
  mode: Mode.default("edits"),
  commands: section({ allow: z.array(z.string().min(1)).default([]) }),
  sandbox: section({ allowHosts: z.array(host).default([]), allowWrite: z.array(z.string().min(1)).default([]) }),
  notify: section({ command: z.string().optional() }),
  retry: section({ delaysMs: z.array(count.max(MAX_TIMER_MS)).default([2000, 4000, 8000]) }),
  recovery: section({ nudges: count.default(2) }),
  assist: section({ without: z.array(Lever).default([]) }),
  timeouts: section({
    firstResponseMs: duration.default(20 * MINUTE),
    silenceMs: duration.default(5 * MINUTE),
    stallMs: duration.optional(),
    checkMs: duration.default(10 * MINUTE),
  }),
  roles,
  tasks: section({
    maxAgents: z.int().min(1).default(8),
    checkRetries: count.default(3),
    analystRounds: count.default(2),
  }),
  worker: section({ idleMs: duration.default(30 * MINUTE), agentIdleMs: duration.default(10 * MINUTE) }),
  worktree: section({ setup, copyDependencies: z.boolean().default(true) }),
  opencode: section({ fullPrompt: z.boolean().default(false) }),
  agents: z.record(AgentName, AcpAgent).default({}),
  mcpServers: McpServers.default({}),
  queue: section({ url: z.string().nullish(), leaseMs: duration.min(1000).default(30_000) }),
});
export type Settings = z.infer<typeof Settings>;

/** All that counts in a project's own `.agent-os/settings.json`. */
export const ProjectSettings = z.looseObject({ worktree: section({ setup }), roles });
export type ProjectSettings = z.infer<typeof ProjectSettings>;

export function stallMs({ timeouts }: Settings): number {
  return timeouts.stallMs ?? Math.min(timeouts.firstResponseMs + 2 * MINUTE, MAX_TIMER_MS);
}

export function parseSettings<Schema extends z.ZodType>(
  schema: Schema,
  bytes: Uint8Array,
  file: string,
): z.infer<Schema> {
  const result = schema.safeParse(withKnownNames(schema, parseJsonc(bytes, file), file));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = (issue?.path ?? []).map(String);
  if (issue?.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    const hint = key.includes(".") ? ' Each dot stands for a nested object, as in {"retry": {"delaysMs": []}}.' : "";
    throw new Refusal(`${file}: there is no setting "${[...path, key].join(".")}".${hint}`);
  }
  throw new Refusal(`${file}: ${path.join(".") || "the file"} is not valid (${issue?.message}).`);
}

/** Respells each name that differs from the schema's only in letter case. */
function withKnownNames(schema: z.core.$ZodType, value: unknown, file: string): unknown {
  if (schema instanceof z.ZodPrefault || schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) {
    return withKnownNames(schema.unwrap(), value, file);
  }
  if (typeof value !== "object" || !value) return value;
  if (Array.isArray(value)) {
    return schema instanceof z.ZodArray ? value.map((item) => withKnownNames(schema.element, item, file)) : value;
  }
  if (schema instanceof z.ZodRecord) {
    const entries = Object.entries(value).map(([name, inner]) => [name, withKnownNames(schema.valueType, inner, file)]);
    return Object.fromEntries(entries);
  }
  if (!(schema instanceof z.ZodObject)) return value;
  const fields = Object.entries<z.ZodType>(schema.shape);
  const respelled = new Map<string, unknown>();
  for (const [typed, inner] of Object.entries(value)) {
    const [name = typed, field] = fields.find(([known]) => known.toLowerCase() === typed.toLowerCase()) ?? [];
    if (respelled.has(name)) throw new Refusal(`${file}: "${name}" is set twice, in different letter case.`);
    respelled.set(name, field ? withKnownNames(field, inner, file) : inner);
  }
  return Object.fromEntries(respelled);
}
