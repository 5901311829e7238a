import { translate } from "../../packages/gateway/src/neutral/translate.ts";
import { CODECS } from "../../packages/gateway/src/wire/codecs.ts";

export const CLIENT_PROTOCOLS = ["openai", "anthropic", "openai-responses", "google"];

/** A chat completion request as a client of `protocol` would send it: the path after the base URL, and the body. */
export function requestIn(protocol, chat) {
  const { model, stream } = chat;
  const codec = CODECS[protocol];
  const body = codec.writeRequest(translate(CODECS.openai.readRequest(chat, model), protocol));
  if (protocol !== "google") return { path: codec.path(model), body: JSON.stringify({ ...body, stream }) };
  return { path: stream ? codec.path(model) : `/models/${model}:generateContent`, body: JSON.stringify(body) };
}
