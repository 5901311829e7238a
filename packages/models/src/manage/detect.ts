import type { Environment, Output } from "@aos/protocol";
import type { Parts } from "../parts.ts";
import { sameAddress } from "../providers/address.ts";
import { endpointOf } from "../providers/definition.ts";
import type { ServerKind } from "../route.ts";
import { probeServer } from "../probe/probe-server.ts";
import { ProbeFailure, Probe } from "../probe/probe.ts";

/** Ollama, llama.cpp old and new, vLLM, SGLang and LM Studio. */
const USUAL_PORTS = "11434,8080,9931,8000,30000,1234";
const LIMIT_MS = 2000;

export const SERVER_TITLES: Record<ServerKind, string> = {
  ollama: "Ollama",
  "llama.cpp": "llama.cpp",
  vllm: "vLLM",
  sglang: "SGLang",
  lmstudio: "LM Studio",
};

/** Looks for model servers on loopback, with no key. `AOS_LOCAL_PORTS` names other ports. */
export async function detectServers({ registry }: Parts, env: Environment): Promise<Output<"providers.detect">> {
  const ports = new Set((env.AOS_LOCAL_PORTS ?? USUAL_PORTS).match(/\d+/g));
  const found = await Promise.all(
    [...ports].map(async (port) => {
      const baseUrl = `http://127.0.0.1:${port}/v1`;
      const probe = new Probe({ protocol: "openai", baseUrl }, AbortSignal.timeout(LIMIT_MS));
      try {
        const { server, models } = await probeServer(probe, { source: "catalog" }, undefined, undefined);
        return models ? [{ port, baseUrl, server, models, needsKey: false }] : [];
      } catch (failure) {
        const needsKey = failure instanceof ProbeFailure && failure.error.status === 401;
        return needsKey ? [{ port, baseUrl, server: undefined, models: [], needsKey }] : [];
      }
    }),
  );
  const providers = registry.providers(env);
  const taken = new Set(providers.map(({ name }) => name));
  const servers = found.flat().map(({ port, baseUrl, server, models, needsKey }) => {
    const known = providers.find(
      (provider) =>
        sameAddress(endpointOf(provider)?.baseUrl ?? "", baseUrl) &&
        (provider.source !== "detected" || server === "ollama"),
    );
    const usual = server?.replace(".", "") ?? "local";
    const name = known?.name ?? (taken.has(usual) ? `${usual}-${port}` : usual);
    taken.add(name);
    return {
      name,
      title: server ? SERVER_TITLES[server] : "OpenAI-compatible server",
      baseUrl,
      models: models.filter(({ kind }) => kind === "llm").map(({ id }) => id),
      added: known !== undefined,
      needsKey,
    };
  });
  return { servers };
}
