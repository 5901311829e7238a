import type { Environment, WireProtocol } from "@aos/protocol";

export type ServerKind = "llama.cpp" | "ollama" | "vllm" | "sglang" | "lmstudio";

/** All that the gateway needs to reach a model. It holds secrets, and never leaves the worker. */
export interface Route {
  provider: string;
  model: string;
  protocol: WireProtocol;
  /** Where a probe recognised it. */
  server?: ServerKind;
  /** With the version path (`/v1`, `/v1beta`) and no trailing slash. For Ollama, its root. */
  baseUrl: string;
  key?: string;
  /** A key from an agent's config was left off, because the address is plain http on another machine. */
  keyWithheld?: boolean;
  headers?: Record<string, string>;
  /** The caller's proxy variables. */
  proxyEnv?: Environment;
  /** The window that is served, or that Ollama is to load. */
  contextWindow?: number;
  /** How many requests the server works on at once, where it says. */
  slots?: number;
  /** False where the server or the template is known to drop tools. */
  tools?: boolean;
  /** The gateway describes the tools in the prompt, and salvages the calls. */
  toolsInPrompt?: boolean;
  /** False for a model that refuses any temperature. */
  takesTemperature?: boolean;
  /** False for a server whose streams end with no finish reason. */
  sendsFinishReason?: boolean;
  /** Only what the user set in the catalog. Each overrides the client's request. */
  temperature?: number;
  maxTokens?: number;
  reasoningEffort?: string;
  /** The user's own limit on the wait for a first response, from an agent's config. */
  firstResponseMs?: number;
}
