import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { Refusal } from "@aos/protocol";

export interface Address {
  url: string;
  password: string;
}

interface Failure {
  data?: { path?: string; message?: string; issues?: { message: string; path: string[] }[] };
}

/** Calls a server about a folder whose plugin is not there to pass the call on. */
export async function callServer(address: Address, method: string, path: string, directory: string): Promise<void> {
  const headers = { "x-opencode-directory": encodeURIComponent(directory) };
  const outgoing = request(address.url + path, { method, headers, auth: `opencode:${address.password}`, agent: false });
  const [response] = (await once(outgoing.end(), "response")) as [IncomingMessage];
  const body = await text(response);
  if (response.statusCode === 200) return;
  throw new Refusal(`OpenCode could not open ${directory}: ${describe(body) || `status ${response.statusCode}`}`);
}

/** A config that does not parse is quoted whole in the message, keys and all, so only its first line is kept. */
function describe(body: string): string {
  const { path, message, issues = [] } = (body.startsWith("{") && (JSON.parse(body) as Failure).data) || {};
  const problems = issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`);
  const problem = problems.join("; ") || message?.split("\n", 1)[0] || "it does not parse";
  return path ? `${path} is not valid (${problem}).` : (message ?? "");
}
