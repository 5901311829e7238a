import type { WireProtocol } from "@aos/protocol";
import { anthropic } from "./anthropic/codec.ts";
import { chat } from "./chat/codec.ts";
import type { ClientCodec, ClientProtocol, ServerCodec } from "./codec.ts";
import { google } from "./google/codec.ts";
import { ollama } from "./ollama/codec.ts";
import { responses } from "./responses/codec.ts";

export const CODECS: Record<ClientProtocol, ClientCodec & ServerCodec> & Record<WireProtocol, ServerCodec> = {
  openai: chat,
  "openai-responses": responses,
  anthropic,
  google,
  ollama,
};
