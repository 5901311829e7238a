import { setTimeout as sleep } from "node:timers/promises";
import { parseJson, type Usage } from "@aos/protocol";
import { tailOf } from "../tail.ts";
import { usageOf } from "../usage.ts";
import { type Block, textOf, type TokenCounts } from "../wire.ts";

const TAIL_BYTES = 512 * 1024;
const POLL_MS = 20;
const PATIENCE_MS = 400;

interface Reply {
  text: string;
  usage?: Usage;
}

interface Entry {
  type?: string;
  message?: { id?: string; content?: Block[]; usage?: TokenCounts };
}

/**
 * The reply that made this call, or else the one that ended the turn. No hook tells a reply's usage, or its text before a call. The
 * transcript has it a moment after the hook is called.
 */
export async function readReply(transcript: string, toolUseId?: string): Promise<Reply> {
  for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
    const reply = await findReply(transcript, toolUseId);
    if (reply) return reply;
    await sleep(POLL_MS);
  }
  return { text: "" };
}

/** The transcript has a line for each block of a reply. */
async function findReply(transcript: string, toolUseId: string | undefined): Promise<Reply | undefined> {
  const lines = (await tailOf(transcript, TAIL_BYTES)).split("\n").filter((line) => line.includes('"assistant"'));
  const parts = lines.flatMap((line) => {
    const { type, message } = Object(parseJson(line)) as Entry;
    return type === "assistant" && Array.isArray(message?.content) ? [{ ...message, content: message.content }] : [];
  });
  const last =
    toolUseId === undefined
      ? parts.slice(-1).find(({ content }) => content.every(({ id }) => id === undefined))
      : parts.findLast(({ content }) => content.some(({ id }) => id === toolUseId));
  if (!last) return undefined;
  const blocks = parts.filter(({ id }) => id === last.id).flatMap(({ content }) => content);
  return { text: textOf(blocks), usage: last.usage && usageOf(last.usage) };
}
