import { type Environment, modelName, Refusal, type WireProtocol } from "@aos/protocol";
import { openAccess } from "../keys/access.ts";
import { present } from "../lenient.ts";
import type { Parts } from "../parts.ts";
import type { Route } from "../route.ts";
import { rulesOut, upstreamUrl } from "./entry.ts";
import { lookUp } from "./lookup.ts";

export async function routeTo(
  parts: Parts,
  providerName: string,
  id: string,
  env: Environment,
  clientProtocol?: WireProtocol,
): Promise<Route> {
  const name = modelName({ provider: providerName, id });
  const known = parts.inventory.entries(env).get(name);
  // Within a turn, a server that has answered is not asked again at each step, unless the last step loaded the model.
  const settled =
    known?.endpoint &&
    known.serverInfo &&
    !known.serverInfo.obstacle &&
    !known.listed?.unloaded &&
    parts.prober.isRecent(known.provider, known.endpoint);
  const entry = settled ? known : await lookUp(parts, name, env);
  const { model, provider, endpoint, serverInfo, listed } = entry;
  if (rulesOut(model.obstacle)) throw new Refusal(model.obstacle.message, "unavailable");
  if (!endpoint)
    throw new Refusal(`Only ${model.agents.join(" or ")} can run ${model.name}, through its own login.`, "unavailable");

  const { temperature, maxTokens, reasoningEffort, toolsInPrompt } = model.settings;
  return {
    ...(await openAccess(provider, endpoint, env, parts.secrets)),
    provider: provider.name,
    model: model.id,
    protocol: clientProtocol && clientProtocol === entry.alsoSpeaks ? clientProtocol : entry.protocol,
    baseUrl: upstreamUrl(entry),
    ...entry.quirks,
    ...present({
      server: serverInfo?.server,
      contextWindow: model.capabilities.contextWindow,
      slots: listed?.slots ?? serverInfo?.anyModel?.slots,
      tools: entry.nativeTools,
      toolsInPrompt,
      temperature,
      maxTokens,
      reasoningEffort,
      firstResponseMs: provider.firstResponseMs,
    }),
  };
}
