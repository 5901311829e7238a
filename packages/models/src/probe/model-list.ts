import * as z from "zod";
import type { ServerError } from "../errors/index.ts";
import { maybe, present, someOf, tokenCount } from "../lenient.ts";
import type { ModelFacts } from "../providers/definition.ts";
import { type ListedModel, ProbeFailure, type Probe } from "./probe.ts";

const MAX_PAGES = 200;
const PAGE_SIZES: Record<string, Record<string, string>> = {
  anthropic: { limit: "1000" },
  google: { pageSize: "1000" },
};
const OTHER_KINDS =
  /embed|rerank|moderation|dall-e|^(gpt-image|imagen|sora|veo|bge|flux)\b|realtime|^(davinci|babbage)-/i;
const strings = maybe(z.array(z.string()));
const flag = maybe(z.boolean());
const supported = maybe(z.object({ supported: z.boolean() }));

/** One shape for every vendor's entry, since they differ only in the names of their fields. */
const ListEntry = z.object({
  id: maybe(z.string()),
  name: maybe(z.string()),
  display_name: maybe(z.string()),
  displayName: maybe(z.string()),
  type: maybe(z.string()),
  owned_by: maybe(z.string()),
  status: maybe(z.object({ value: z.string() })),
  meta: maybe(z.object({ n_params: tokenCount })),
  max_model_len: tokenCount,
  context_length: tokenCount,
  context_window: tokenCount,
  max_context_length: tokenCount,
  max_input_tokens: tokenCount,
  inputTokenLimit: tokenCount,
  max_tokens: tokenCount,
  max_completion_tokens: tokenCount,
  outputTokenLimit: tokenCount,
  top_provider: maybe(z.object({ max_completion_tokens: tokenCount })),
  supported_parameters: strings,
  supportedGenerationMethods: strings,
  architecture: maybe(z.object({ input_modalities: strings })),
  capabilities: maybe(z.object({ function_calling: flag, vision: flag, image_input: supported, thinking: supported })),
  supports_tools: flag,
  supports_image_input: flag,
  thinking: flag,
});
export type ListEntry = z.output<typeof ListEntry>;

const entries = someOf(ListEntry);
const Page = z.union([
  // Together sends a bare list.
  entries.transform((data) => ({ data, last_id: undefined, has_more: false, nextPageToken: undefined })),
  // An Ollama with no models has `data: null`.
  z.object({ data: entries.nullable(), has_more: flag, last_id: maybe(z.string()), nextPageToken: maybe(z.string()) }),
  z
    .object({ models: entries, nextPageToken: maybe(z.string()) })
    .transform(({ models, nextPageToken }) => ({ data: models, last_id: undefined, has_more: false, nextPageToken })),
]);

/** Reads a server's list through all its pages. The entries are null if it has none. */
export async function readList(probe: Probe): Promise<{ entries: ListEntry[] | null; software?: string }> {
  const { baseUrl, protocol } = probe.access;
  const pageSize = PAGE_SIZES[protocol];
  const all: ListEntry[] = [];
  const asked = new Set<string>();
  let query = String(new URLSearchParams(pageSize));
  let software: string | undefined;
  while (!asked.has(query) && asked.size < MAX_PAGES) {
    asked.add(query);
    const answer = await probe.get(`${baseUrl}/models${query && `?${query}`}`).catch((failure: unknown) => {
      if (asked.size > 1 || !(failure instanceof ProbeFailure && meansNoList(failure.error))) throw failure;
    });
    const page = Page.safeParse(answer?.body).data;
    if (!page) return { entries: all.length > 0 ? all : null };
    software = answer?.software;
    for (const entry of page.data ?? []) all.push(entry);
    const next = nextPageQuery(page, protocol);
    if (next) query = String(new URLSearchParams({ ...pageSize, ...next }));
  }
  return { entries: all, software };
}

function nextPageQuery(page: z.output<typeof Page>, protocol: string): Record<string, string> | undefined {
  if (page.nextPageToken) return { pageToken: page.nextPageToken };
  const lastId = page.last_id ?? page.data?.at(-1)?.id;
  if (!page.has_more || !lastId) return undefined;
  return protocol === "anthropic" ? { after_id: lastId } : { after: lastId };
}

/** A restricted key of OpenAI's may generate, and not list. */
function meansNoList({ kind, message }: ServerError): boolean {
  return kind === "bad_request" || kind === "model_missing" || /missing scopes?/i.test(message);
}

export function toListedModels(list: ListEntry[]): ListedModel[] {
  return list.flatMap((entry) => {
    const id = entry.id ?? entry.name?.replace(/^models\//, "");
    if (!id) return [];
    const { capabilities, supported_parameters: parameters } = entry;
    const chats =
      entry.supportedGenerationMethods?.includes("generateContent") ??
      !/embed|image|rerank|moderation|video/.test(entry.type ?? "");
    const facts = {
      title: entry.display_name ?? entry.displayName ?? (entry.id && entry.name),
      parameters: entry.meta?.n_params,
      kind: chats ? kindOf(id) : "other",
      contextWindow:
        entry.max_model_len ??
        entry.context_length ??
        entry.context_window ??
        entry.max_context_length ??
        entry.max_input_tokens ??
        entry.inputTokenLimit,
      maxTokens:
        entry.max_tokens ??
        entry.max_completion_tokens ??
        entry.outputTokenLimit ??
        entry.top_provider?.max_completion_tokens,
      tools: parameters?.includes("tools") ?? capabilities?.function_calling ?? entry.supports_tools,
      vision:
        entry.architecture?.input_modalities?.includes("image") ??
        capabilities?.vision ??
        capabilities?.image_input?.supported ??
        entry.supports_image_input,
      reasoning: parameters?.includes("reasoning") ?? capabilities?.thinking?.supported ?? entry.thinking,
    };
    return [{ id, ...present(facts) }];
  });
}

/** Most lists mix every kind of model, and only the id tells them apart. */
export function kindOf(id: string): NonNullable<ModelFacts["kind"]> {
  const name = id.split("/").at(-1) ?? id;
  if (/whisper|transcribe|\b(asr|stt)\b/i.test(name)) return "stt";
  if (/\btts\b|kokoro/i.test(name)) return "tts";
  return OTHER_KINDS.test(name) ? "other" : "llm";
}
