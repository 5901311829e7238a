import * as z from "zod";
import { maybe, present, someOf, tokenCount } from "../lenient.ts";
import { serverRoot } from "../providers/address.ts";
import type { ListedModel, ServerInfo, Probe } from "./probe.ts";

const Current = z.object({
  models: someOf(
    z.object({
      key: z.string(),
      type: maybe(z.string()),
      display_name: maybe(z.string()),
      max_context_length: tokenCount,
      loaded_instances: maybe(
        z.array(
          z.object({ id: maybe(z.string()), config: z.object({ context_length: tokenCount, parallel: tokenCount }) }),
        ),
      ),
      capabilities: maybe(z.object({ vision: maybe(z.boolean()), reasoning: z.unknown().optional() })),
    }),
  ),
});

/** Before version 0.4. */
const Earlier = z.object({
  data: someOf(
    z.object({
      id: z.string(),
      type: z.string(),
      state: z.string(),
      max_context_length: tokenCount,
      loaded_context_length: tokenCount,
    }),
  ),
});

/** No model is marked as lacking tools: for one that was not trained on them, LM Studio describes them in the prompt. */
export async function probeLmStudio(probe: Probe): Promise<ServerInfo | undefined> {
  const root = serverRoot(probe.access.baseUrl);
  const answer = await probe.tryGet(`${root}/api/v1/models`);
  // It answers every path with status 200, so a server that gave no answer is another.
  if (answer === undefined) return undefined;
  const models = current(answer) ?? earlier(await probe.tryGet(`${root}/api/v0/models`));
  return models?.length ? { server: "lmstudio", models } : undefined;
}

function current(answer: unknown): ListedModel[] | undefined {
  return Current.safeParse(answer).data?.models.flatMap(
    ({ key, capabilities, loaded_instances: loaded = [], ...model }) => {
      const facts = present({
        title: model.display_name,
        kind: model.type === "embedding" ? ("other" as const) : ("llm" as const),
        trainedWindow: model.max_context_length,
        unloaded: loaded.length === 0,
        vision: capabilities?.vision,
        reasoning: Boolean(capabilities?.reasoning),
      });
      // A loaded model answers to its key, and to the id of each instance.
      return [...new Set([key, ...loaded.map(({ id = key }) => id)])].map((id) => {
        const { config } = loaded.find((instance) => instance.id === id) ?? loaded[0] ?? {};
        return { id, ...facts, ...present({ contextWindow: config?.context_length, slots: config?.parallel }) };
      });
    },
  );
}

function earlier(answer: unknown): ListedModel[] | undefined {
  return Earlier.safeParse(answer).data?.data.map(({ id, type, ...model }) => ({
    id,
    kind: type === "embeddings" ? "other" : "llm",
    vision: type === "vlm",
    unloaded: model.state !== "loaded",
    ...present({ trainedWindow: model.max_context_length, contextWindow: model.loaded_context_length }),
  }));
}
