import * as z from "zod";
import { maybe, present, tokenCount } from "../lenient.ts";
import { serverRoot } from "../providers/address.ts";
import { type ListEntry, toListedModels } from "./model-list.ts";
import type { ServerInfo, Probe } from "./probe.ts";

const Props = z.object({
  role: maybe(z.string()),
  default_generation_settings: z.object({ n_ctx: tokenCount }),
  total_slots: tokenCount,
  chat_template_caps: maybe(z.object({ supports_tools: maybe(z.boolean()) })),
  modalities: maybe(z.object({ vision: z.boolean() })),
});

/** `props` is the answer at /props. Undefined if the server is no llama.cpp. */
export async function probeLlamaCpp(probe: Probe, list: ListEntry[], props: unknown): Promise<ServerInfo | undefined> {
  const own = Props.safeParse(props).data;
  if (!own) return undefined;
  if (own.role !== "router") {
    const anyModel = { ...factsOf(own), ...present({ parameters: list[0]?.meta?.n_params }) };
    return { server: "llama.cpp", models: toListedModels(list), anyModel };
  }

  const loaded = new Set(list.filter(({ status }) => status?.value === "loaded").map(({ id }) => id));
  const models = toListedModels(list).map(async (model) => {
    if (!loaded.has(model.id)) return model;
    // Without autoload=false, asking would load the model if it has just been unloaded.
    const query = new URLSearchParams({ model: model.id, autoload: "false" });
    const answer = Props.safeParse(await probe.tryGet(`${serverRoot(probe.access.baseUrl)}/props?${query.toString()}`));
    return { ...model, ...(answer.data && factsOf(answer.data)) };
  });
  return { server: "llama.cpp", models: await Promise.all(models) };
}

function factsOf(props: z.output<typeof Props>): ServerInfo["anyModel"] {
  return present({
    contextWindow: props.default_generation_settings.n_ctx,
    slots: props.total_slots,
    tools: props.chat_template_caps?.supports_tools,
    vision: props.modalities?.vision,
  });
}
