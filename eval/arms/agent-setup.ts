import type { AgentModel, WireProtocol } from "@aos/protocol";
import type { Conditions } from "../conditions.ts";
import { OFFLINE } from "./offline.ts";

const PROVIDER = "eval";
/** The agents insist on a key. The relay drops this one and adds the real one. */
const NO_KEY = "added-by-the-relay";

const ADAPTERS: Record<WireProtocol, { pi: string; opencode: string }> = {
  openai: { pi: "openai-completions", opencode: "@ai-sdk/openai-compatible" },
  ollama: { pi: "openai-completions", opencode: "@ai-sdk/openai-compatible" },
  "openai-responses": { pi: "openai-responses", opencode: "@ai-sdk/openai" },
  anthropic: { pi: "anthropic-messages", opencode: "@ai-sdk/anthropic" },
  google: { pi: "google-generative-ai", opencode: "@ai-sdk/google" },
};

export interface AgentSetup {
  model: string;
  /** By their path in the home. */
  files: Record<string, string>;
  env: Record<string, string>;
}

/** The agent's own config for the model at the relay's `port`. aos discovers the same file, so both arms start alike. */
export function agentSetup(model: AgentModel, conditions: Conditions, port: number): AgentSetup {
  const origin = `http://127.0.0.1:${port}`;
  const path = new URL(model.upstreamUrl).pathname.replace(/\/$/, "");
  const baseUrl = origin + path + (model.protocol === "ollama" ? "/v1" : "");
  const limited = { ...model, maxTokens: conditions.maxTokens ?? model.maxTokens };
  return {
    model: `${PROVIDER}/${model.id}`,
    files:
      conditions.agent === "opencode"
        ? { ".config/opencode/opencode.json": JSON.stringify(openCodeConfig(limited, baseUrl)) }
        : { ".pi/agent/models.json": JSON.stringify(piConfig(limited, baseUrl)) },
    // aos looks for no other server. The relay has nothing under /none.
    env: {
      ...OFFLINE,
      OLLAMA_HOST: `${origin}/none`,
      AOS_VENDOR_URL: `${origin}/none`,
      AOS_LOCAL_PORTS: String(port),
      ...(conditions.agent === "claude" && claudeVariables(model, baseUrl)),
    },
  };
}

/** Claude Code has no config of models, so aos finds this one in Pi's. Bare, it needs a server with `/v1/messages`. */
function claudeVariables({ id }: AgentModel, baseUrl: string): Record<string, string> {
  return { ANTHROPIC_BASE_URL: baseUrl.replace(/\/v1$/, ""), ANTHROPIC_AUTH_TOKEN: NO_KEY, ANTHROPIC_MODEL: id };
}

function piConfig({ id, protocol, contextWindow, maxTokens, reasoning, native }: AgentModel, baseUrl: string): object {
  const provider = {
    api: ADAPTERS[protocol].pi,
    // Pi's Anthropic adapter adds the version itself.
    baseUrl: protocol === "anthropic" ? baseUrl.replace(/\/v1$/, "") : baseUrl,
    apiKey: NO_KEY,
    compat: native.pi?.provider.compat,
    models: [{ id, contextWindow, maxTokens, reasoning, compat: native.pi?.model.compat }],
  };
  return { providers: { [PROVIDER]: provider } };
}

function openCodeConfig({ id, protocol, contextWindow, maxTokens, reasoning }: AgentModel, baseURL: string): object {
  const provider = {
    npm: ADAPTERS[protocol].opencode,
    options: { baseURL, apiKey: NO_KEY },
    models: { [id]: { reasoning, limit: { context: contextWindow, output: maxTokens } } },
  };
  return { provider: { [PROVIDER]: provider }, permission: { external_directory: "allow" } };
}
