export interface HttpRequest {
  method: string;
  url: string;
  body?: string;
}

/** Spreads an operation's input over its route: the path takes its parameters, and the query or body the rest. */
export function requestFor(route: string, input: Record<string, unknown>): HttpRequest {
  const [method = "", template = ""] = route.split(" ");
  const rest = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const path = template.replaceAll(/:(\w+)/g, (_, field: string) => {
    rest.delete(field);
    return encodeURIComponent(asText(input[field]));
  });
  if (method !== "GET") return { method, url: `/api${path}`, body: JSON.stringify(Object.fromEntries(rest)) };
  const query = new URLSearchParams([...rest].map(([field, value]) => [field, asText(value)]));
  return { method, url: query.size > 0 ? `/api${path}?${query}` : `/api${path}` };
}

function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
