import * as z from "zod";
import { Finding, Model, ModelHealth, ModelSettings, ModelTest, Price, Provider, UsageTotal } from "../catalog.ts";
import { AgentName } from "../session.ts";
import { machine } from "./machines.ts";
import { Nothing, type Operation } from "./operation.ts";

const name = z.string().trim().min(1).max(64);
const model = z.string().trim().min(1).max(500).describe("provider/model");
const day = z.iso.date("A day is written as 2027-01-31.");
const key = z.string().max(16_384);

const connection = {
  baseUrl: z.string().max(2000).optional(),
  protocol: z.enum(["openai", "anthropic"]).optional(),
  /** Ids, for a server that lists none. */
  models: z.array(z.string().trim().min(1).max(500)).max(10_000).optional(),
};

/** Null clears a setting. */
const changes = Object.fromEntries(
  Object.entries(ModelSettings.shape).map(([field, schema]) => [field, schema.nullable().optional()]),
) as { [Field in keyof ModelSettings]-?: z.ZodOptional<z.ZodNullable<(typeof ModelSettings.shape)[Field]>> };

const MODEL_FIELDS = ["model", "roleHint", "contextWindow", "temperature", "maxTokens", "reasoningEffort"];

/** `keyCommand` stores a key, where it has none that works. `notices` say what else happened, such as a dropped key. */
const SavedProvider = Provider.extend({ keyCommand: z.string().nullable(), notices: z.array(z.string()) });
const SessionName = z.object({ title: z.string(), removed: z.boolean() });
const Roles = z.object({ coder: z.string().nullable(), analyst: z.string().nullable() });

const providerOperations = {
  "providers.list": {
    summary: "List providers and their state.",
    input: Nothing,
    /** `notices` tell of config files that do not parse. */
    output: z.object({ providers: z.array(Provider), notices: z.array(z.string()) }),
    http: "GET /providers",
    mcp: { name: "list_providers", fields: [] },
  },
  "providers.add": {
    summary: "Connect a vendor by name, or a server by its URL. Returns the command that stores a key.",
    /**
     * On a provider that exists it changes what is given, but its address only with a key or with `replace`.
     * A key that the server rejects is refused, not stored.
     */
    input: z.strictObject({ name, ...connection, key: key.optional(), replace: z.boolean().optional() }),
    output: SavedProvider,
    http: "POST /providers",
    mcp: { name: "add_provider", fields: ["name", "baseUrl", "protocol"] },
  },
  "providers.update": {
    summary: "Change the fields sent. A new address drops the key, and so does a null key.",
    input: z.strictObject({ name, ...connection, key: key.nullable().optional() }),
    output: SavedProvider,
    http: "PUT /providers/:name",
  },
  "providers.remove": {
    summary: "Remove a provider, its key and its models.",
    input: z.strictObject({ name }),
    output: z.object({ name }),
    http: "DELETE /providers/:name",
  },
  "providers.test": {
    summary: "Ask a provider now. It works if its obstacle is null.",
    input: z.strictObject({ name }),
    output: Provider,
    http: "POST /providers/:name/test",
  },
  "providers.enable": {
    summary: "Turn a provider on.",
    input: z.strictObject({ name }),
    output: Provider,
    http: "POST /providers/:name/enable",
  },
  "providers.disable": {
    summary: "Turn a provider off, and keep its key.",
    input: z.strictObject({ name }),
    output: Provider,
    http: "POST /providers/:name/disable",
  },
  "providers.detect": {
    summary: "Look for servers on this computer's usual ports. Give a name and baseUrl to providers.add to use one.",
    input: Nothing,
    output: z.object({
      servers: z.array(
        z.object({
          name,
          title: z.string(),
          baseUrl: z.string(),
          models: z.array(z.string()),
          added: z.boolean(),
          needsKey: z.boolean(),
        }),
      ),
    }),
    http: "GET /providers/detect",
  },
} satisfies Record<string, Operation>;

const modelOperations = {
  "models.list": {
    summary: "List models. One with an obstacle cannot be used.",
    input: z.strictObject({
      provider: name.optional(),
      /** For a running session: a model that only another agent can run gets an obstacle. */
      agent: AgentName.optional(),
      /** `chosen` is the model for this role, under the settings of `project`. */
      role: z.enum(["coder", "analyst"]).default("coder"),
      project: z.string().optional(),
      /** Makes `chosen` the model of a session with this pin. */
      pinned: model.optional(),
      machine,
    }),
    output: z.object({
      models: z.array(Model),
      /** What a new session would get now. If null, `refusal` says why. */
      chosen: z.string().nullable(),
      chosenAs: z.enum(["pin", "role", "default", "automatic"]).optional(),
      refusal: z.string().nullable(),
      /** The model that the refusal is about, such as a default that has no key. */
      refusedModel: z.string().optional(),
      notices: z.array(z.string()),
    }),
    http: "GET /models",
    mcp: { name: "list_models", fields: ["provider", "machine"] },
  },
  "models.available": {
    summary: "Ask a provider which models it offers.",
    input: z.strictObject({ provider: name }),
    /** "openrouter" stands in for a vendor that has no list, and "configured" for a server that has none. */
    output: z.object({ models: z.array(Model), source: z.enum(["live", "openrouter", "configured"]) }),
    http: "GET /models/available",
    mcp: { name: "list_available_models", fields: ["provider"] },
  },
  "models.add": {
    summary: "Add a model to the catalog and the team.",
    input: z.strictObject({ model, ...ModelSettings.shape }),
    output: Model,
    http: "POST /models",
    mcp: { name: "add_model", fields: ["model", "roleHint"] },
  },
  "models.update": {
    summary: "Change the settings sent. Null clears one.",
    input: z.strictObject({ model, ...changes }),
    output: Model,
    http: "PUT /models/:model",
    mcp: { name: "update_model", fields: MODEL_FIELDS },
  },
  "models.remove": {
    summary: "Remove an added model and its settings.",
    input: z.strictObject({ model }),
    /** `discovered` if its provider still lists it, so that it stays usable until it is disabled. */
    output: z.object({ model, discovered: z.boolean() }),
    http: "DELETE /models/:model",
    mcp: { name: "remove_model", fields: ["model"] },
  },
  "models.enable": {
    summary: "Enable a model.",
    input: z.strictObject({ model }),
    output: Model,
    http: "POST /models/:model/enable",
    mcp: { name: "enable_model", fields: ["model"] },
  },
  "models.disable": {
    summary: "Disable a model.",
    input: z.strictObject({ model }),
    output: Model,
    http: "POST /models/:model/disable",
    mcp: { name: "disable_model", fields: ["model"] },
  },
  "models.default": {
    summary: "Make a model the default. Null leaves none.",
    input: z.strictObject({ model: model.nullable() }),
    output: z.object({ model: model.nullable() }),
    http: "PUT /default-model",
  },
  "models.test": {
    summary: "Have a model make one real tool call.",
    input: z.strictObject({ model }),
    output: ModelTest,
    http: "POST /models/:model/test",
    mcp: { name: "test_model", fields: ["model"] },
  },
  "roles.get": {
    summary: "Read each role's model from the user's settings.",
    input: Nothing,
    output: Roles,
    http: "GET /roles",
  },
  "roles.set": {
    summary: "Set the model of each role sent. Null clears one.",
    input: z.strictObject({ coder: model.nullable().optional(), analyst: model.nullable().optional() }),
    output: Roles,
    http: "PUT /roles",
  },
} satisfies Record<string, Operation>;

const reportOperations = {
  "usage.get": {
    summary: "Total the tokens and their estimated cost.",
    input: z.strictObject({
      by: z.enum(["model", "day", "session", "role", "turn"]).default("model"),
      /** Local days, both included. */
      since: day.optional(),
      until: day.optional(),
      sessionId: z.string().min(1).optional(),
      model: model.optional(),
      role: z.enum(["coder", "analyst", "member", "gateway"]).optional(),
      /** Keeps the latest days or turns, or else the groups that are highest by `sort`. `total` counts everything. */
      limit: z.int().min(1).max(10_000).default(100),
      sort: z.enum(["tokens", "cost"]).optional(),
    }),
    output: z.object({
      total: UsageTotal,
      /** `key` is the model, day, session id, role or `sessionId#turn`. Days and turns come oldest first. */
      groups: z.array(UsageTotal.extend({ key: z.string(), session: SessionName.optional() })),
    }),
    http: "GET /usage",
  },
  "usage.pricing": {
    summary: "Give the price of each cloud model that was added or used, or of the one named.",
    input: z.strictObject({ model: model.optional() }),
    output: z.object({
      prices: z.array(
        z.object({ model, price: Price.nullable(), source: z.enum(["user", "openrouter", "library"]).nullable() }),
      ),
    }),
    http: "GET /usage/pricing",
  },
  "doctor.run": {
    summary: "Check the agents, servers and models, and say what mends each finding.",
    /** `generate` spends one short generation on `model`, else on the model that a new session would get. */
    input: z.strictObject({
      generate: z.boolean().default(false),
      model: model.optional(),
      /** Sends a test call to each provider that refused or failed its last request, as `generate` also does. */
      retest: z.boolean().default(false),
    }),
    output: z.object({
      findings: z.array(Finding),
      health: z.array(ModelHealth),
      /** The titles of those sessions in `health` that still exist, by id. */
      sessions: z.record(z.string(), z.string()),
    }),
    http: "POST /doctor",
  },
} satisfies Record<string, Operation>;

export const catalogOperations = { ...providerOperations, ...modelOperations, ...reportOperations };
