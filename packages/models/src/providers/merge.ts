import { present } from "../lenient.ts";
import { sameAddress } from "./address.ts";
import { endpointOf, type ProviderDefinition } from "./definition.ts";

/**
 * Entries of one name and address become one provider, whose address and key are the first's.
 * With another address, the later is named after its source too: "local-opencode".
 */
export function mergeProviders(entries: ProviderDefinition[]): ProviderDefinition[] {
  const providers = new Map<string, ProviderDefinition>();
  for (const entry of entries) {
    // A slash would end the provider's part of a model's name.
    let name = entry.name.replaceAll("/", "-");
    let earlier = providers.get(name);
    // An agent finds its own login only under the login's own name, so that cannot be changed.
    while (earlier && entry.reach.via === "gateway" && earlier.reach.via !== "nothing" && !isSame(earlier, entry)) {
      name = `${name}-${entry.source}`;
      earlier = providers.get(name);
    }
    if (earlier && isSame(earlier, entry)) providers.set(name, combine(earlier, entry));
    else if (!earlier || (earlier.reach.via === "nothing" && entry.reach.via !== "nothing")) {
      providers.set(name, {
        ...entry,
        name,
        title: name === entry.name ? entry.title : `${entry.title} (${entry.source})`,
      });
    }
  }
  return [...providers.values()];
}

function isSame({ reach: one }: ProviderDefinition, { reach: other }: ProviderDefinition): boolean {
  if (one.via === "gateway" && other.via === "gateway")
    return sameAddress(one.endpoint.baseUrl, other.endpoint.baseUrl);
  return one.via === "agent" && other.via === "agent";
}

function combine(first: ProviderDefinition, later: ProviderDefinition): ProviderDefinition {
  const models = new Map(first.models);
  const shared = endpointOf(first);
  for (const [id, { endpoint, problem, ...model }] of later.models) {
    const known = models.get(id);
    // A model at an address of its own keeps the key that was written for that address.
    const own =
      endpoint && shared && sameAddress(endpoint.baseUrl, shared.baseUrl) ? { ...endpoint, key: shared.key } : endpoint;
    const access = known ? {} : present({ endpoint: own, problem });
    models.set(id, { ...model, ...access, ...known, native: { ...model.native, ...known?.native } });
  }
  return {
    ...first,
    title: first.title === first.name ? later.title : first.title,
    reach:
      first.reach.via === "agent" && later.reach.via === "agent"
        ? { via: "agent", agents: [...first.reach.agents, ...later.reach.agents] }
        : first.reach,
    models,
    native: { ...later.native, ...first.native },
    firstResponseMs: first.firstResponseMs ?? later.firstResponseMs,
  };
}
