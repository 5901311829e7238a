import { serverRoot } from "../providers/address.ts";
import type { ProviderDefinition } from "../providers/definition.ts";
import type { Preset } from "../providers/presets.ts";
import { probeLlamaCpp } from "./llama-cpp.ts";
import { probeLmStudio } from "./lm-studio.ts";
import { readList, toListedModels } from "./model-list.ts";
import { probeOllama } from "./ollama.ts";
import { NO_ANSWER, type ServerInfo, ProbeFailure, Probe } from "./probe.ts";

/** Asks a provider's server what it is and what it serves. Throws a ProbeFailure. */
export async function probeServer(
  probe: Probe,
  provider: Pick<ProviderDefinition, "source" | "preset" | "atVendor">,
  previous: ServerInfo | undefined,
  openRouter: Preset | undefined,
): Promise<ServerInfo> {
  if (provider.atVendor) return probeVendor(probe, provider.preset, openRouter);
  if (provider.source !== "detected") return probeCustom(probe, previous);
  const ollama = await probeOllama(probe, previous, true);
  if (!ollama) throw new ProbeFailure(NO_ANSWER);
  return ollama;
}

async function probeVendor(
  probe: Probe,
  preset: Preset | undefined,
  openRouter: Preset | undefined,
): Promise<ServerInfo> {
  // OpenRouter's list is public, and so proves nothing about the key.
  const [{ entries }] = await Promise.all([
    readList(probe),
    preset === openRouter && probe.get(`${probe.access.baseUrl}/key`),
  ]);
  if (entries) return { models: toListedModels(entries) };
  if (!preset?.author || !openRouter) return { models: null };

  const { protocol, baseUrl } = openRouter;
  const anonymous = new Probe({ protocol, baseUrl, proxyEnv: probe.access.proxyEnv }, probe.signal);
  const borrowed = await readList(anonymous).catch(() => undefined);
  const prefix = `${preset.author}/`;
  // After a colon comes a variant of OpenRouter's own, such as ":free".
  const models = toListedModels(borrowed?.entries ?? []).filter(({ id }) => id.startsWith(prefix) && !id.includes(":"));
  if (models.length === 0) return { models: null };
  return { models: models.map((model) => ({ ...model, id: model.id.slice(prefix.length) })), borrowed: true };
}

async function probeCustom(probe: Probe, previous: ServerInfo | undefined): Promise<ServerInfo> {
  const { entries, software } = await readList(probe);
  const list = entries ?? [];
  const plain: ServerInfo = { models: entries && toListedModels(entries) };
  const props = `${serverRoot(probe.access.baseUrl)}/props`;
  if (software === "llama.cpp" || list.some((entry) => entry.owned_by === "llamacpp")) {
    // Its list is open to all, so only this shows a wrong key.
    const answer = await probe.get(props).catch((failure: unknown) => {
      if (failure instanceof ProbeFailure && failure.error.kind === "auth") throw failure;
    });
    return (await probeLlamaCpp(probe, list, answer?.body)) ?? { ...plain, server: "llama.cpp" };
  }
  // SGLang's list has the shape of vLLM's.
  if (list.some((entry) => entry.owned_by === "sglang")) return { ...plain, server: "sglang" };
  if (list.some((entry) => entry.max_model_len)) return { ...plain, server: "vllm" };

  const [llamaCpp, lmStudio, ollama] = await Promise.all([
    probe.tryGet(props).then((answer) => probeLlamaCpp(probe, list, answer)),
    probeLmStudio(probe),
    probeOllama(probe, previous),
  ]);
  return llamaCpp ?? lmStudio ?? ollama ?? plain;
}
