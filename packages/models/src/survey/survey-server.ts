import { serverRoot } from "../providers/address.ts";
import type { ProviderDefinition } from "../providers/definition.ts";
import type { Preset } from "../providers/presets.ts";
import { surveyLlamaCpp } from "./llama-cpp.ts";
import { surveyLmStudio } from "./lm-studio.ts";
import { readList, toListedModels } from "./model-list.ts";
import { surveyOllama } from "./ollama.ts";
import { NO_ANSWER, type Survey, SurveyFailure, Visit } from "./survey.ts";

/** Asks a provider's server what it is and what it serves. Throws a SurveyFailure. */
export async function surveyServer(
  visit: Visit,
  provider: Pick<ProviderDefinition, "source" | "preset" | "atVendor">,
  previous: Survey | undefined,
  openRouter: Preset | undefined,
): Promise<Survey> {
  if (provider.atVendor) return surveyVendor(visit, provider.preset, openRouter);
  if (provider.source !== "detected") return surveyCustom(visit, previous);
  const ollama = await surveyOllama(visit, previous, true);
  if (!ollama) throw new SurveyFailure(NO_ANSWER);
  return ollama;
}

async function surveyVendor(visit: Visit, preset: Preset | undefined, openRouter: Preset | undefined): Promise<Survey> {
  // OpenRouter's list is public, and so proves nothing about the key.
  const [{ entries }] = await Promise.all([
    readList(visit),
    preset === openRouter && visit.ask(`${visit.access.baseUrl}/key`),
  ]);
  if (entries) return { models: toListedModels(entries) };
  if (!preset?.author || !openRouter) return { models: null };

  const { protocol, baseUrl } = openRouter;
  const anonymous = new Visit({ protocol, baseUrl, proxyEnv: visit.access.proxyEnv }, visit.signal);
  const borrowed = await readList(anonymous).catch(() => undefined);
  const prefix = `${preset.author}/`;
  // After a colon comes a variant of OpenRouter's own, such as ":free".
  const models = toListedModels(borrowed?.entries ?? []).filter(({ id }) => id.startsWith(prefix) && !id.includes(":"));
  if (models.length === 0) return { models: null };
  return { models: models.map((model) => ({ ...model, id: model.id.slice(prefix.length) })), borrowed: true };
}

async function surveyCustom(visit: Visit, previous: Survey | undefined): Promise<Survey> {
  const { entries, software } = await readList(visit);
  const list = entries ?? [];
  const plain: Survey = { models: entries && toListedModels(entries) };
  const props = `${serverRoot(visit.access.baseUrl)}/props`;
  if (software === "llama.cpp" || list.some((entry) => entry.owned_by === "llamacpp")) {
    // Its list is open to all, so only this shows a wrong key.
    const answer = await visit.ask(props).catch((failure: unknown) => {
      if (failure instanceof SurveyFailure && failure.error.kind === "auth") throw failure;
    });
    return (await surveyLlamaCpp(visit, list, answer?.body)) ?? { ...plain, server: "llama.cpp" };
  }
  // SGLang's list has the shape of vLLM's.
  if (list.some((entry) => entry.owned_by === "sglang")) return { ...plain, server: "sglang" };
  if (list.some((entry) => entry.max_model_len)) return { ...plain, server: "vllm" };

  const [llamaCpp, lmStudio, ollama] = await Promise.all([
    visit.peek(props).then((answer) => surveyLlamaCpp(visit, list, answer)),
    surveyLmStudio(visit),
    surveyOllama(visit, previous),
  ]);
  return llamaCpp ?? lmStudio ?? ollama ?? plain;
}
