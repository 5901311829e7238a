import { type Environment, Refusal } from "@aos/protocol";
import type { ServerAccess } from "../http.ts";
import { exposesKey } from "../providers/address.ts";
import type { Credential, Endpoint, ProviderDefinition } from "../providers/definition.ts";
import type { Route } from "../route.ts";
import { isSecretHeader, type KnownKeys } from "./secrets.ts";

const NOT_IN_A_HEADER = /[^\t\u0020-\u007E\u0080-\u00FF]/;

export type OpenAccess = ServerAccess & Pick<Route, "baseUrl" | "keyWithheld">;

/** Looks up an endpoint's key and headers. Throws a Refusal if one is missing. */
export async function openAccess(
  provider: ProviderDefinition,
  { protocol, baseUrl, key, headers = {} }: Endpoint,
  env: Environment,
  secrets: KnownKeys,
): Promise<OpenAccess> {
  const hasKey = key !== undefined || Object.keys(headers).some(isSecretHeader);
  if (provider.atVendor && !hasKey) throw new Refusal(noKeyMessage(provider, env));
  const withheld = exposesKey(baseUrl);
  const read = async (credential: Credential, secret: boolean): Promise<string> => {
    const value = (await credential.read(env)).trim();
    if (secret) secrets.add(value);
    if (!NOT_IN_A_HEADER.test(value)) return value;
    throw new Refusal(
      `A key or header of ${provider.name} holds a line break or another character that HTTP cannot carry.`,
    );
  };
  const sent: Record<string, string> = {};
  for (const [name, credential] of Object.entries(headers)) {
    const secret = isSecretHeader(name) || credential.variables.some((variable) => key?.variables.includes(variable));
    if (withheld && secret) continue;
    const value = await read(credential, secret);
    // A header of any name may repeat a key.
    if (!withheld || secrets.mask(value) === value) sent[name.toLowerCase()] = value;
  }
  return {
    protocol,
    baseUrl,
    key: key && !withheld ? (await read(key, true)) || undefined : undefined,
    keyWithheld: withheld && hasKey,
    headers: sent,
    proxyEnv: Object.fromEntries(Object.entries(env).filter(([name]) => /^(https?|no)_proxy$/i.test(name))),
  };
}

function noKeyMessage({ name, title, preset }: ProviderDefinition, env: Environment): string {
  const variable = preset?.keyVariables.find((each) => env[each]);
  return variable
    ? `${title} has no key, since aos takes none from the environment. Store it with: printenv ${variable} | aos providers add ${name} --key-stdin`
    : `${title} has no key. Get one at ${preset?.link}, and store it with: aos providers add ${name}`;
}
