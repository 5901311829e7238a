import { BlockList, isIP } from "node:net";
import { type Environment, Refusal } from "@aos/protocol";
import { isLoopback } from "../http.ts";

const OLLAMA_PORT = 11_434;
const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const PORT_ALONE = /^(?<scheme>https?:\/\/)?:?(?<port>\d+)(?=\/|$)/i;
const ENDPOINT = /\/(chat\/completions|completions|messages|responses|models|api\/(chat|generate|tags))$/i;
const LOCAL_NAME = /^[^.]+$|\.(local|localhost|localdomain|lan|home|internal|home\.arpa|ts\.net)\.?$/;

// 100.64/10 is where Tailscale puts a user's machines.
const PRIVATE_RANGES = "10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 169.254.0.0/16 100.64.0.0/10 fc00::/7 fe80::/10";

const privateAddresses = new BlockList();
for (const range of PRIVATE_RANGES.split(" ")) {
  const [network = "", bits] = range.split("/");
  privateAddresses.addSubnet(network, Number(bits), network.includes(":") ? "ipv6" : "ipv4");
}

/** Whether an address is on this computer or on the user's own network. */
export function isLocal(address: string): boolean {
  const host = URL.parse(address)?.hostname.replaceAll(/[[\]]/g, "") ?? "";
  const version = isIP(host);
  if (isLoopback(address)) return true;
  return version ? privateAddresses.check(host, version === 6 ? "ipv6" : "ipv4") : LOCAL_NAME.test(host);
}

/** Whether a key sent there could be read on the way. */
export function exposesKey(baseUrl: string): boolean {
  return baseUrl.startsWith("http:") && !isLoopback(baseUrl);
}

/** An address as people write it, without the endpoint or a slash at its end. No refusal quotes it: it may hold a key. */
export function cleanAddress(typed: string): string {
  // A URL parser would read a port alone as the number of some remote host.
  const text = typed.trim().replace(PORT_ALONE, "$<scheme>127.0.0.1:$<port>");
  const url = URL.parse(SCHEME.test(text) ? text : `${likelyScheme(text)}://${text}`);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Refusal(
      "The base URL is not an http or https address, such as http://127.0.0.1:8080/v1.",
      "invalid",
      "baseUrl",
    );
  }
  if (url.username || url.password || url.search) {
    throw new Refusal("A base URL cannot hold a password or a query. Give the key by itself.", "invalid", "baseUrl");
  }
  return url.origin + url.pathname.replaceAll(/\/+/g, "/").replace(/\/$/, "").replace(ENDPOINT, "");
}

function likelyScheme(address: string): string {
  const port = URL.parse(`https://${address}`)?.port;
  if (port) return port === "8443" ? "https" : "http";
  // The parser drops the default port.
  const namesHttpsPort = /:443\b/.test(address);
  return isLocal(`http://${address}`) && !namesHttpsPort ? "http" : "https";
}

/** Where the API may be, the likeliest first: people leave the version off, but some services have none. */
export function likelyBaseUrls(typed: string, version: string): string[] {
  const address = cleanAddress(typed);
  if (/\/v\d\w*$/.test(address)) return [address];
  const exact = hasPath(address) || /\/chat\/completions\/?$/.test(typed.trim());
  return exact ? [address, `${address}/${version}`] : [`${address}/${version}`, address];
}

export function hasPath(baseUrl: string): boolean {
  return new URL(baseUrl).pathname !== "/";
}

/** Where a local server has its own API, beside the OpenAI one. */
export function serverRoot(baseUrl: string): string {
  return baseUrl.replace(/\/v1$/, "");
}

export function sameAddress(one: string, other: string): boolean {
  const [first, second] = [one, other].map((url) => serverRoot(url).replace(/\/\/localhost(?=[:/]|$)/, "//127.0.0.1"));
  return first === second;
}

/** The root of the Ollama that `OLLAMA_HOST` names, read as Ollama's own client reads it. */
export function ollamaRoot(env: Environment): string | undefined {
  const value = (env.OLLAMA_HOST ?? "")
    .replaceAll(/^[\s"']+|(?<![\s"'])[\s"']+$/g, "")
    .replace(/^ollama\.com$/, "https://$&");
  const [, scheme, authority = "", path = ""] = /^(https?:\/\/)?([^/]*)(.*)$/is.exec(value) ?? [];
  const [, host, port] = /^(\[.*\]|[^:]*)(?::(.*))?$/s.exec(isIP(authority) === 6 ? `[${authority}]` : authority) ?? [];
  const dialled = !host || host === "0.0.0.0" ? "127.0.0.1" : host.replace("[::]", "[::1]");
  const usualPort = scheme ? "" : OLLAMA_PORT;
  const validPort = port && /^\d+$/.test(port) && Number(port) <= 65_535 ? port : usualPort;
  const url = URL.parse(`${scheme ?? "http://"}${dialled}:${validPort}${path}`);
  return url ? serverRoot(url.origin + url.pathname.replace(/\/$/, "")) : undefined;
}
