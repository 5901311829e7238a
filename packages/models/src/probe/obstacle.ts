import type { Obstacle } from "@aos/protocol";
import { type ErrorSubject, explainError, type ServerError } from "../errors/index.ts";
import { serverRoot } from "../providers/address.ts";
import { OLLAMA_LINK } from "../providers/presets.ts";
import { NO_ANSWER } from "./probe.ts";

const LABELS: Record<Obstacle["kind"], string> = {
  off: "turned off",
  no_key: "no key",
  key_rejected: "key rejected",
  rate_limited: "rate limited",
  no_credit: "no credit",
  unreachable: "server not answering",
  not_detected: "not detected",
  no_tools: "can't call tools",
  not_chat: "not a chat model",
  other_agent: "start a new session",
};

export function obstacle(kind: Obstacle["kind"], message: string, label = LABELS[kind]): Obstacle {
  return { kind, label, message };
}

export function serverObstacle(error: ServerError, subject: ErrorSubject, mask: (text: string) => string): Obstacle {
  const kinds: Partial<Record<ServerError["kind"], Obstacle["kind"]>> = {
    auth: subject.key ? "key_rejected" : "no_key",
    rate_limit: "rate_limited",
    no_credit: "no_credit",
  };
  return obstacle(kinds[error.kind] ?? "unreachable", explainError(error, subject, mask));
}

export function noAnswer(provider: string, baseUrl: string): Obstacle {
  return obstacle("unreachable", explainError(NO_ANSWER, { provider, baseUrl }));
}

export function noOllama(baseUrl: string): Obstacle {
  return obstacle("not_detected", `No Ollama answers at ${serverRoot(baseUrl)}. Start it, or get it at ${OLLAMA_LINK}`);
}
