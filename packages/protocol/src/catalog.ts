import * as z from "zod";
import { AgentName } from "./session.ts";

const Protocol = z.enum(["openai", "openai-responses", "anthropic", "google", "ollama"]);

/** Why a provider or a model cannot be used. */
export const Obstacle = z.object({
  kind: z.enum([
    "off",
    "no_key",
    "key_rejected",
    "rate_limited",
    "no_credit",
    "unreachable",
    "not_detected",
    "no_tools",
    "not_chat",
    "other_agent",
  ]),
  /** A few words for a greyed row: "no key". */
  label: z.string(),
  /** What is wrong and the next step, in whole sentences. */
  message: z.string(),
});
export type Obstacle = z.infer<typeof Obstacle>;

export const Provider = z.object({
  name: z.string(),
  /** For people: "OpenAI". */
  title: z.string(),
  /** "preset" is a vendor that is not connected yet, and "detected" is Ollama. */
  source: z.enum(["catalog", "pi", "opencode", "detected", "preset"]),
  protocol: Protocol,
  /** Null where only an agent knows it. */
  baseUrl: z.string().nullable(),
  /** "none" takes no key, so it needs no key field. "login" is an agent's own sign-in. */
  auth: z.enum(["key", "optional_key", "none", "login"]),
  hasKey: z.boolean(),
  /** On this computer or its network. */
  local: z.boolean(),
  server: z.enum(["llama.cpp", "ollama", "vllm", "sglang", "lmstudio"]).nullable(),
  enabled: z.boolean(),
  /** In plain words: "Connected · 14 models", "Running locally · 3 models", "Not connected". */
  state: z.string(),
  /** Null when it can be used. */
  obstacle: Obstacle.nullable(),
  /** Where nothing is in the way, but it may not work all the same: it has no models, or its key is not proven. */
  warning: z.string().nullable(),
  modelCount: z.number(),
  /** Where to get a key, or the server. */
  link: z.string().nullable(),
});
export type Provider = z.infer<typeof Provider>;

const dollars = between(0, 100_000, "A price is from 0 to 100,000 dollars for a million tokens.");

function between(least: number, most: number, sentence: string): z.ZodNumber {
  return z.number(sentence).min(least, sentence).max(most, sentence);
}

/** `toLocaleString` would load the locale's data at every start. */
function withCommas(amount: number): string {
  return String(amount).replaceAll(/\B(?=(\d{3})+$)/g, ",");
}

function tokens(subject: string, least: number, most: number): z.ZodNumber {
  const sentence = `${subject} must be a whole number of tokens, from ${withCommas(least)} to ${withCommas(most)}.`;
  return between(least, most, sentence).int(sentence);
}

/** US dollars for a million tokens. */
export const Price = z.strictObject({
  input: dollars,
  output: dollars,
  cachedInput: dollars.optional(),
  cacheWrite: dollars.optional(),
});
export type Price = z.infer<typeof Price>;

export const ModelKind = z.enum(["llm", "tts", "stt"]);

/** What the user set for a model. Whatever is left out comes from the server or from an agent's config. */
export const ModelSettings = z
  .strictObject({
    kind: ModelKind,
    roleHint: z.string().trim().min(1).max(500).describe("What it is good at"),
    tools: z.boolean(),
    vision: z.boolean(),
    contextWindow: tokens("The context window", 1024, 20_000_000),
    temperature: z.number().min(0).max(2),
    maxTokens: tokens("The output limit", 16, 2_000_000),
    reasoningEffort: z.enum(["none", "minimal", "low", "medium", "high", "xhigh"]),
    /** The gateway describes the tools in the prompt, for a chat template that has none. */
    toolsInPrompt: z.boolean(),
    /** With "auto", a small model gets all the help, and any other only once it has failed. */
    assist: z.enum(["auto", "always", "off"]),
    price: Price,
  })
  .partial();
export type ModelSettings = z.infer<typeof ModelSettings>;

export const Model = z.object({
  /** `provider/id` */
  name: z.string(),
  provider: z.string(),
  /** The heading under which a picker shows it: "Ollama". */
  providerTitle: z.string(),
  id: z.string(),
  title: z.string(),
  kind: ModelKind,
  /** Added by the user, and so a member of the team. Otherwise it was discovered. */
  added: z.boolean(),
  enabled: z.boolean(),
  /** The user made it the default. */
  isDefault: z.boolean(),
  /** It or its provider is turned off, so a pin, a role or the default that names it gives way to the next choice. */
  passedOver: z.boolean(),
  local: z.boolean(),
  /** Null when it can be used. */
  obstacle: Obstacle.nullable(),
  /** Those that can run it, the preferred one first. */
  agents: z.array(AgentName),
  /** As they are in force. The window is null where nobody says. */
  capabilities: z.object({
    tools: z.boolean(),
    vision: z.boolean(),
    reasoning: z.boolean(),
    contextWindow: z.number().nullable(),
  }),
  settings: ModelSettings,
});
export type Model = z.infer<typeof Model>;

/** Tokens are null where no request reported any. Cost is in US dollars, and null where no price is known. */
export const UsageTotal = z.object({
  requests: z.number(),
  /** Requests whose server reported no usage. */
  unreportedRequests: z.number(),
  inputTokens: z.number().nullable(),
  outputTokens: z.number().nullable(),
  /** Both are parts of `inputTokens`: what was read from the cache, and what was written to it. */
  cachedInputTokens: z.number().nullable(),
  cacheWriteTokens: z.number().nullable(),
  cost: z.number().nullable(),
  /** Cloud requests that `cost` leaves out, for want of a price or of usage. Local ones have no cost, and never count. */
  unpricedRequests: z.number(),
});
export type UsageTotal = z.infer<typeof UsageTotal>;

/** What a page can offer to mend a finding, in place of a command. */
const Remedy = z.discriminatedUnion("type", [
  z.object({ type: z.literal("change_model"), model: z.string(), settings: ModelSettings }),
  z.object({ type: z.enum(["edit_model", "test_model"]), model: z.string() }),
  z.object({ type: z.literal("edit_provider"), provider: z.string() }),
  z.object({ type: z.enum(["edit_models", "edit_roles"]) }),
]);

export const Finding = z.object({
  level: z.enum(["ok", "warning", "problem"]),
  area: z.enum(["agent", "config", "server", "model"]),
  /** The agent, file, provider or model. */
  subject: z.string(),
  message: z.string(),
  /** The exact flag, line or command that mends it. */
  fix: z.string().nullable(),
  remedy: Remedy.optional(),
});
export type Finding = z.infer<typeof Finding>;

/** How a model has fared in the last `HEALTH_DAYS`: its repairs by kind, and its early ends by reason. */
export const ModelHealth = z.object({
  model: z.string(),
  turns: z.number(),
  requests: z.number(),
  repairs: z.record(z.string(), z.number()),
  earlyEnds: z.record(z.string(), z.number()),
  /** The retries and early ends that its server caused. They are in neither of the two above. */
  outages: z.record(z.string(), z.number()),
  /** A few recent sessions in which any of these happened. */
  sessionIds: z.array(z.string()),
});
export type ModelHealth = z.infer<typeof ModelHealth>;

export const ModelTest = z.object({
  model: z.string(),
  /** "text_call" is a call written as text, which the gateway mends. */
  result: z.enum(["structured_call", "text_call", "no_call", "failed"]),
  ok: z.boolean(),
  /** What came back, in a sentence. */
  message: z.string(),
  fix: z.string().nullable(),
  durationMs: z.number(),
});
export type ModelTest = z.infer<typeof ModelTest>;
