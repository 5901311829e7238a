import * as z from "zod";
import { fetchWith } from "../http.ts";
import { maybe, present, someOf, tokenCount } from "../lenient.ts";
import { serverRoot } from "../providers/address.ts";
import { kindOf } from "./model-list.ts";
import type { ListedModel, ServerInfo, Probe } from "./probe.ts";

const Version = z.object({ version: z.string() });
const Tags = z.object({
  models: someOf(z.object({ name: z.string(), digest: maybe(z.string()), remote_host: maybe(z.string()) })).nullable(),
  /** llama.cpp answers with its OpenAI list too. */
  data: z.unknown().optional(),
});
const Details = z.object({
  capabilities: maybe(z.array(z.string())),
  parameters: maybe(z.string()),
  model_info: maybe(z.record(z.string(), z.unknown())),
});

/**
 * Gives undefined if the server is not Ollama. Other servers copy parts of its API, so its version or greeting must
 * confirm it. A proxy may hide those, so where an Ollama is `expected`, its details of a model are proof enough.
 */
export async function probeOllama(
  probe: Probe,
  previous: ServerInfo | undefined,
  expected = false,
): Promise<ServerInfo | undefined> {
  const host = serverRoot(probe.access.baseUrl);
  const [version, greeting, list] = await Promise.all(
    ["/api/version", "/", "/api/tags"].map((path) => probe.tryGet(host + path)),
  );
  const tags = Tags.safeParse(list).data;
  const saysSo = Version.safeParse(version).success || greeting === "Ollama is running";
  if (!tags || !(saysSo || (expected && !tags.data))) return undefined;

  const known = new Map(previous?.models?.map((model) => [model.id, model]));
  const models = (tags.models ?? []).map(async ({ name: id, digest, remote_host }): Promise<ListedModel> => {
    const before = known.get(id);
    if (digest && before?.digest === digest) return before;
    const { Ollama } = await import("ollama/browser");
    const client = new Ollama({ host, fetch: fetchWith(probe.access, probe.signal) });
    const details = Details.safeParse(await client.show({ model: id }).catch(() => undefined)).data;
    const model = { id, kind: kindOf(id), remote: Boolean(remote_host) };
    return details ? { ...model, ...factsOf(details), digest } : model;
  });
  const listed = await Promise.all(models);
  return saysSo || listed.some(({ tools }) => tools !== undefined) ? { server: "ollama", models: listed } : undefined;
}

function factsOf({
  capabilities,
  parameters = "",
  model_info: info = {},
}: z.output<typeof Details>): Omit<ListedModel, "id"> {
  const [, trained] = Object.entries(info).find(([name]) => /^[^.]+\.context_length$/.test(name)) ?? [];
  const chats = capabilities?.includes("completion") || capabilities?.includes("tools");
  return present({
    kind: capabilities && (chats ? ("llm" as const) : ("other" as const)),
    tools: capabilities?.includes("tools"),
    vision: capabilities?.includes("vision"),
    reasoning: capabilities?.includes("thinking"),
    parameters: tokenCount.parse(info["general.parameter_count"]),
    trainedWindow: tokenCount.parse(trained),
    usualWindow: tokenCount.parse(Number(/^num_ctx\s+(\d+)/m.exec(parameters)?.[1])),
  });
}
