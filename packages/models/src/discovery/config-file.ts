import { type Environment, messageOf, parseJsonc, Refusal, withKnownNames, type WireProtocol } from "@aos/protocol";
import * as z from "zod";
import { cleanAddress, hasPath, isLocal } from "../providers/address.ts";
import type { Credential, ProviderDefinition, Reach } from "../providers/definition.ts";
import type { Presets } from "../providers/presets.ts";
import { WatchedFile } from "../watched-file.ts";

/** The files in which one agent keeps its providers and logins. */
export interface AgentConfig {
  files: WatchedFile<unknown>[];
  /** The variables on which addresses depend. */
  addressVariables(): string[];
  providers(env: Environment): DiscoveredProvider[];
}

export interface DiscoveredProvider extends ProviderDefinition {
  /** Every key that the config has for it, also one that is not used. */
  keys: Credential[];
  headers: [name: string, value: Credential][];
}

/** Cloud platforms that the agents sign in to in their own ways. */
const PLATFORMS = /^(amazon-bedrock|azure|google-vertex|github-copilot|cloudflare|openai-codex|opencode|vercel|gitlab)/;

export const tokens = z.coerce.number().nonnegative().transform(Math.floor).optional();

export function configFile<Schema extends z.ZodType>(path: string, schema: Schema): WatchedFile<z.output<Schema>> {
  return new WatchedFile(path, (bytes) => {
    const result = schema.safeParse(withKnownNames(schema, parseJsonc(bytes, path), path));
    if (result.success) return result.data;
    const [issue] = result.error.issues;
    throw new Refusal(`${path}: ${issue?.path.join(".") || "the file"} is not valid (${issue?.message}).`);
  });
}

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
    // With a protocol of its own and no address, "qwen" is someone's server, not the vendor.
    const vendorsOwn = named?.name === "openai" ? "openai-responses" : named?.protocol;
    const vendor = written === undefined && (!protocol || (protocol === vendorsOwn && protocol !== "openai"));
    const address = written ? cleanAddress(written) : vendor ? named?.baseUrl : undefined;
    if (!address) {
      if (PLATFORMS.test(name) || (login && !protocol)) return { reach: direct };
      throw new Refusal("It has no base URL.");
    }
    const atAddress = presets.at(address);
    const preset = atAddress ?? (protocol ? undefined : named);
    const wire = protocol ?? preset?.protocol ?? "openai";
    const endpoint = { protocol: wire, baseUrl: withVersion(address, wire, agent), key, headers };
    return { reach: { via: "gateway", endpoint }, preset, atVendor: Boolean(atAddress) };
  } catch (error) {
    return {
      reach: { via: "nothing", problem: `The provider ${name} in ${file} cannot be used. ${messageOf(error)}` },
    };
  }
}

function withVersion(address: string, protocol: WireProtocol, agent: string): string {
  // Pi's Anthropic client adds the version itself. A cloud service may serve the OpenAI API at its root.
  if (protocol === "anthropic")
    return address.endsWith("/v1") || (agent !== "pi" && hasPath(address)) ? address : `${address}/v1`;
  if (hasPath(address)) return address;
  if (protocol === "google") return `${address}/v1beta`;
  return isLocal(address) ? `${address}/v1` : address;
}

export function mapValues<From, To>(
  record: Record<string, From> | undefined,
  map: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record ?? {}).map(([name, value]) => [name, map(value)]));
}

export function without(fields: object | undefined, ...names: string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fields ?? {}).filter(([name]) => !names.includes(name)));
}
