import { type Environment, lacksKey, type Output, type ParsedInput, Refusal, type WireProtocol } from "@aos/protocol";
import { literal } from "../discovery/config-value.ts";
import { keyFix } from "../errors/explain.ts";
import type { Parts } from "../parts.ts";
import { cleanAddress, exposesKey, hasPath, likelyBaseUrls, sameAddress } from "../providers/address.ts";
import { type Credential, type Endpoint, endpointOf, type ProviderDefinition } from "../providers/definition.ts";
import type { ServerInfo } from "../probe/probe.ts";
import { addModels } from "./models.ts";
import { describeProvider, listsWithoutKey, testProvider } from "./providers.ts";

type ProviderInput = ParsedInput<"providers.update"> & { replace?: boolean };

const NAME = /^[a-z\d][\w.-]*$/i;

export function updateProvider(
  parts: Parts,
  input: ProviderInput,
  env: Environment,
): Promise<Output<"providers.update">> {
  return connectProvider(parts, { ...input, name: parts.inventory.provider(input.name, env).name, replace: true }, env);
}

/** Adds a provider, or changes what is given of one that exists. Nothing is stored if anything is refused. */
export async function connectProvider(
  parts: Parts,
  input: ProviderInput,
  env: Environment,
): Promise<Output<"providers.add">> {
  const { inventory } = parts;
  const existing = inventory.findProvider(input.name, env);
  const name = existing?.name ?? input.name;
  if (!existing && !NAME.test(name)) {
    throw new Refusal(
      "A provider's name may hold only letters, digits, dots, dashes and underscores.",
      "invalid",
      "name",
    );
  }
  const changes = input.baseUrl !== undefined || input.key !== undefined || input.protocol !== undefined;
  if (existing && changes && !input.replace) refuseNameInUse(parts, input, existing);
  const notices = existing && !changes ? [] : await save(parts, { ...input, name }, existing, env);
  const models = (input.models ?? []).map((id) => `${name}/${id}`);
  await addModels(parts, models, env);

  const provider = changes
    ? describeProvider(parts, inventory.provider(name, env), env)
    : await testProvider(parts, name, env);
  const { auth, hasKey, obstacle } = provider;
  const takesKey = lacksKey(obstacle) || (auth === "optional_key" && !hasKey);
  const baseUrl = provider.baseUrl ?? "";
  if (provider.warning) notices.push(provider.warning);
  // A model may have chosen the address, so whoever stores the key is shown where it will go.
  const where = auth === "key" ? "" : ` --base-url '${baseUrl.replaceAll("'", "%27")}'`;
  const keyCommand =
    takesKey && baseUrl && !exposesKey(baseUrl) ? `aos providers add ${name}${where} --key-stdin` : null;
  return { ...provider, keyCommand, notices };
}

/**
 * Whoever adds a provider may not know that its name is taken, so a change of address or key is refused. The one
 * exception is a key that is given with the exact name.
 */
function refuseNameInUse(parts: Parts, input: ProviderInput, existing: ProviderDefinition): void {
  const before = endpointOf(existing);
  if (!before || existing.source === "preset" || existing.source === "detected") return;
  const hasKey = typeof input.key === "string";
  const isExactName = input.name === existing.name;
  if (hasKey && isExactName) return;
  const { moved, protocol } = resolveAddress(parts, input, before);
  // A provider that aos stores takes the place of the one in an agent's file, without that file's key.
  const losesKey = before.key !== undefined && (hasKey || existing.file !== undefined);
  if (!moved && (isExactName || (!losesKey && protocol === before.protocol))) return;
  throw new Refusal(
    `There is already a provider named ${existing.name}, at ${before.baseUrl}. Choose another name, or change that one with: aos providers add ${existing.name} --base-url URL --replace`,
    "conflict",
    "name",
  );
}

async function save(
  parts: Parts,
  input: ProviderInput,
  existing: ProviderDefinition | undefined,
  env: Environment,
): Promise<string[]> {
  const { registry, store, prober, trackRecord, vault } = parts;
  const { name } = input;
  const key = typeof input.key === "string" ? cleanKey(input.key) : undefined;
  const before = existing && endpointOf(existing);
  const { baseUrls, protocol, moved } = resolveAddress(parts, input, before);
  if (key && baseUrls.some(exposesKey)) {
    throw new Refusal(
      "aos never sends a key over plain http to another machine. Use https or an SSH tunnel to a loopback address, or add it without a key.",
      "invalid",
      "key",
    );
  }
  const storedKey = store.choices().providers.find((provider) => provider.name === name)?.sealedKey ?? null;
  const keptKey = moved || input.key === null ? null : storedKey;

  const tryAt = async (
    baseUrl: string,
    credential?: Credential,
  ): Promise<{ baseUrl: string; serverInfo: ServerInfo }> => {
    const candidate = registry.fromCatalog({ name, baseUrl, protocol, sealedKey: keptKey });
    return { baseUrl, serverInfo: await prober.ask(candidate, { protocol, baseUrl, key: credential }, env) };
  };
  const keptCredential = keptKey ? before?.key : undefined;
  const credential = key ? literal(key) : keptCredential;
  const [likeliest = "", ...others] = baseUrls;
  let found = await tryAt(likeliest, credential);
  const isInconclusive = !found.serverInfo.models && !found.serverInfo.obstacle;
  for (const baseUrl of isInconclusive ? others : []) {
    const other = await tryAt(baseUrl, credential);
    if (other.serverInfo.models) found = other;
  }
  const { baseUrl, serverInfo } = found;
  if (key && serverInfo.obstacle?.kind === "key_rejected") {
    const message = serverInfo.obstacle.message.replace(keyFix(name), "Check it, and try again.");
    throw new Refusal(`The key was not stored. ${message}`, "invalid", "key");
  }
  const replacesKey = key && (storedKey || (before?.key && !moved));
  if (replacesKey && serverInfo.obstacle && serverInfo.obstacle.kind !== "no_credit") {
    const message = `The new key could not be tried, so the stored one stays. ${serverInfo.obstacle.message}`;
    throw new Refusal(message, "unavailable", "key");
  }

  const notices = [];
  if (storedKey && moved && !key) notices.push(`The address of ${name} changed, so its key was dropped.`);
  if (existing?.file && before?.key && !key)
    notices.push(`The key in ${existing.file} is not used for ${name} any more.`);
  const stored = { name, baseUrl, protocol, sealedKey: key ? await vault.seal(key, baseUrl) : keptKey };
  store.saveProvider(stored);
  const provider = registry.fromCatalog(stored);
  const endpoint = endpointOf(provider);
  if (endpoint) prober.keep(provider, endpoint, env, serverInfo);
  if (key || !keptKey) trackRecord.clear(name);
  if (key && !serverInfo.obstacle && (await listsWithoutKey(parts, provider, env))) trackRecord.markUnproven(name);
  return notices;
}

/** Where the provider may be, and in which protocol. Only a vendor's own name stands for the vendor's address. */
function resolveAddress(
  { registry }: Parts,
  input: ProviderInput,
  before: Endpoint | undefined,
): { baseUrls: string[]; protocol: WireProtocol; moved: boolean } {
  const { presets } = registry;
  const named = presets.named(input.name);
  const lacksAddress = input.baseUrl === undefined ? !before && !named : input.baseUrl.trim() === "";
  if (lacksAddress) {
    const vendors = [...presets.all.map(({ name }) => name), "ollama"].join(", ");
    throw new Refusal(
      `The provider ${input.name} needs a base URL, such as --base-url http://127.0.0.1:8080/v1. Only these are known by name: ${vendors}.`,
      "invalid",
      "baseUrl",
    );
  }
  const typed = input.baseUrl ?? before?.baseUrl ?? named?.baseUrl ?? "";
  const address = cleanAddress(typed);
  const vendor = presets.at(address);
  const kept = before?.protocol === "ollama" || vendor ? undefined : before?.protocol;
  const protocol = input.protocol ?? protocolInPath(address, typed) ?? kept ?? (vendor ?? named)?.protocol ?? "openai";
  const baseUrls =
    vendor && !hasPath(address)
      ? [address + new URL(vendor.baseUrl).pathname]
      : likelyBaseUrls(typed, protocol === "google" ? "v1beta" : "v1");
  if (protocol === "anthropic") baseUrls.sort((one, other) => other.length - one.length);
  const stays = before !== undefined && baseUrls.some((baseUrl) => sameAddress(baseUrl, before.baseUrl));
  return { baseUrls: stays ? [before.baseUrl] : baseUrls, protocol, moved: !stays };
}

/** Google and others also speak another vendor's protocol, under a path of that name. */
function protocolInPath(address: string, typed: string): WireProtocol | undefined {
  if (address.endsWith("/openai")) return "openai";
  return /\/anthropic(\/v1)?$/.test(address) || /\/messages\/?$/.test(typed) ? "anthropic" : undefined;
}

/** A key as people paste it: with spaces, line breaks, quotes or the word Bearer. */
function cleanKey(pasted: string): string {
  const key = pasted
    .replace(/^\s*Bearer\s/i, "")
    .replaceAll(/[\s\u200B-\u200D]/g, "")
    .replace(/^(["'])(.*)\1$/, "$2");
  if (!key) throw new Refusal("The key is empty.", "invalid", "key");
  if (/[^!-~]/.test(key))
    throw new Refusal("The key holds a character that no key has. Copy it again.", "invalid", "key");
  return key;
}
