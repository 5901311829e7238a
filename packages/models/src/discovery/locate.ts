import { messageOf, Refusal, type WireProtocol } from "@aos/protocol";
import { cleanAddress, hasPath, isLocal } from "../providers/address.ts";
import type { ConfiguredModel, Credential, ProviderDefinition, Reach } from "../providers/definition.ts";
import type { Preset, Presets } from "../providers/presets.ts";

/** Cloud platforms that the agents sign in to in their own ways. */
const PLATFORMS = /^(amazon-bedrock|azure|google-vertex|github-copilot|cloudflare|openai-codex|opencode|vercel|gitlab)/;

export interface ConfiguredAccess {
  agent: "pi" | "opencode";
  name: string;
  file: string;
  /** Null for a wire API that the gateway cannot forward. */
  protocol: WireProtocol | null | undefined;
  /** May throw a Refusal. */
  address(): string | undefined;
  login: "oauth" | "key" | undefined;
  key: Credential | undefined;
  headers: Record<string, Credential>;
}

/** Decides how a provider of an agent's config is reached. Only a vendor's name can stand for a missing address. */
export function locate(
  access: ConfiguredAccess,
  presets: Presets,
): Pick<ProviderDefinition, "reach" | "preset" | "atVendor"> {
  const { agent, name, file, protocol, login, key, headers } = access;
  const direct: Reach = { via: "agent", agents: [agent] };
  const named = presets.named(name);
  if (login === "oauth" || protocol === null) return { reach: direct, preset: named };
  try {
    const written = access.address();
    const vendorAddress = written === undefined && meansVendor(named, protocol) ? named?.baseUrl : undefined;
    const address = written ? cleanAddress(written) : vendorAddress;
    if (!address) {
      if (PLATFORMS.test(name) || (login && !protocol)) return { reach: direct };
      throw new Refusal("It has no base URL.");
    }
    const atAddress = presets.at(address);
    const preset = atAddress ?? (protocol ? undefined : named);
    const wire = protocol ?? preset?.protocol ?? "openai";
    const endpoint = {
      protocol: wire,
      protocolIsChosen: protocol !== undefined,
      baseUrl: withVersion(address, wire, agent),
      key,
      headers,
    };
    return { reach: { via: "gateway", endpoint }, preset, atVendor: Boolean(atAddress) };
  } catch (error) {
    return {
      reach: { via: "nothing", problem: `The provider ${name} in ${file} cannot be used. ${messageOf(error)}` },
    };
  }
}

/** A provider named "qwen" that asks for the generic OpenAI protocol is someone's own server, and not the vendor. */
function meansVendor(named: Preset | undefined, protocol: WireProtocol | undefined): boolean {
  if (!protocol) return true;
  const vendorProtocol = named?.name === "openai" ? "openai-responses" : named?.protocol;
  return protocol === vendorProtocol && protocol !== "openai";
}

/** For a model that has an address, an API or headers of its own. */
export function ownAccess(
  id: string,
  { reach }: Pick<ProviderDefinition, "reach">,
): Pick<ConfiguredModel, "endpoint" | "problem"> {
  if (reach.via === "gateway") return { endpoint: reach.endpoint };
  const problem = `aos cannot forward the API of ${id}. Give it a provider of its own in the agent's config.`;
  return { problem: reach.via === "nothing" ? reach.problem : problem };
}

function withVersion(address: string, protocol: WireProtocol, agent: string): string {
  // Pi's Anthropic client adds the version itself. A cloud service may serve the OpenAI API at its root.
  if (protocol === "anthropic")
    return address.endsWith("/v1") || (agent !== "pi" && hasPath(address)) ? address : `${address}/v1`;
  if (hasPath(address)) return address;
  if (protocol === "google") return `${address}/v1beta`;
  return isLocal(address) ? `${address}/v1` : address;
}
