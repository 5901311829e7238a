import { argumentsText, partsOf } from "./messages.ts";
import type { NeutralRequest, Part } from "./request.ts";

const BYTES_PER_TOKEN = 4;
/** An image's bytes say nothing of its tokens. Vendors scale a large one down to about this many. */
const IMAGE_TOKENS = 1600;

/** A guess at the prompt's size, for where no tokeniser is at hand. */
export function estimateTokens({ messages, tools }: NeutralRequest): number {
  const described = tools.map(({ name, description, parameters }) => JSON.stringify({ name, description, parameters }));
  const parts = partsOf(messages);
  return Math.ceil(tokensIn(described.join("")) + tokensInParts(parts) + messages.length);
}

function tokensInParts(parts: Part[]): number {
  return parts.reduce((sum, part) => sum + tokensInPart(part), 0);
}

function tokensInPart(part: Part): number {
  if (part.type === "image") return IMAGE_TOKENS;
  if (part.type === "result") return tokensInParts(part.content);
  return tokensIn(part.type === "call" ? part.name + argumentsText(part) : (part.text ?? ""));
}

function tokensIn(text: string): number {
  return Buffer.byteLength(text) / BYTES_PER_TOKEN;
}
