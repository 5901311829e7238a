import type { AgentModel, AgentName, Environment, Role, Usage } from "@aos/protocol";

export interface ModelRequest {
  env: Environment;
  role: Role;
  /** Where the session's agent is fixed. */
  agent?: AgentName;
  /** Named by the user just now: refused if unknown or disabled. */
  requested?: string;
  /** Whose pin counts. A pin on a disabled or removed model is dropped, with a notice. */
  sessionId?: string;
  /** Stands in for a session's pin, to ask what that would get. */
  pinned?: string;
  /** The role's model from the project's settings, then from the user's. */
  roleModels: string[];
  /** The model of the session's latest turn. */
  previous?: string;
}

/** How much help a model gets: all of it, or only the prompt's files until it has failed. */
export type AssistLevel = "full" | "on_failure" | "off";

export interface Resolution {
  model: AgentModel;
  /** Those that can run it, the preferred one first. */
  agents: AgentName[];
  local: boolean;
  /** It was not asked for, and would take a conversation from a local model to a cloud one. */
  movesToCloud: boolean;
  assist: AssistLevel;
  /** A model that was just named counts as a pin. */
  chosenAs: "pin" | "role" | "default" | "automatic";
  notices: string[];
  /** Those of the notices that tell of a choice that was passed over. */
  skipped: string[];
}

export interface UsageRecord {
  /** Null for a client of `aos gateway`. A member's usage counts for its leader's session and turn. */
  sessionId: string | null;
  /** Counts from 1 within the session. */
  turn: number | null;
  role: Role | "gateway";
  model: string;
  usage: (Usage & { cachedInputTokens?: number; cacheWriteTokens?: number }) | null;
}
