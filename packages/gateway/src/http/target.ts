import { Refusal, splitModelName, type WireProtocol } from "@aos/protocol";
import { type JsonObject, stringOf } from "../json.ts";

/** What a request asks for. */
export interface Target {
  provider: string;
  model: string;
  protocol: Exclude<WireProtocol, "ollama">;
  /** What follows the provider's base URL. */
  path: string;
  stream: boolean;
}

const PROTOCOLS: Record<string, Target["protocol"]> = {
  "/chat/completions": "openai",
  "/responses": "openai-responses",
  "/messages": "anthropic",
};
const AGENT_PATH = /^\/p\/([^/]+)(?:\/v1(?:beta)?)?(\/.*)$/;
const GOOGLE_PATH = /^\/models\/(.+):(streamGenerateContent|generateContent)$/;

/** Only requests to generate are let through, so that a token cannot be used to do more with the key. */
export function targetOf(pathname: string, body: JsonObject): Target {
  const stream = body.stream === true;
  if (pathname === "/v1/chat/completions") {
    const { provider, id: model } = splitModelName(modelIn(body));
    if (!model) throw new Refusal("Name the model as provider/model: /v1/models lists them.", "not_found");
    return { provider, model, protocol: "openai", path: "/chat/completions", stream };
  }
  const [, encoded = "", path = ""] = AGENT_PATH.exec(pathname) ?? [];
  const provider = decode(encoded);
  const protocol = PROTOCOLS[path];
  if (protocol) return { provider, model: modelIn(body), protocol, path, stream };
  const [, model, method] = GOOGLE_PATH.exec(path) ?? [];
  if (!model) throw noSuchPath();
  const streamed = method === "streamGenerateContent";
  return {
    provider,
    model: decode(model),
    protocol: "google",
    path: streamed ? `${path}?alt=sse` : path,
    stream: streamed,
  };
}

export function noSuchPath(): Refusal {
  return new Refusal("The gateway serves GET /v1/models and POST /v1/chat/completions.", "not_found");
}

function modelIn(body: JsonObject): string {
  const model = stringOf(body.model);
  if (!model) throw new Refusal("The request names no model.");
  return model;
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw noSuchPath();
  }
}
