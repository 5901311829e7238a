import type { Mode, Output } from "@aos/protocol";
import { connect, DEFAULT_AGENT } from "@aos/protocol/client";
import { complain, type JsonFlag, report } from "../terminal/output.ts";
import { style } from "../terminal/style.ts";
import { choicesFrom, type TurnFlags } from "../turns/message.ts";

const UNTIL_STOPPED = style.dim("The worker serves this until `aos worker stop`.");

interface ServeFlags extends JsonFlag {
  port?: number;
  mode?: Mode;
}

export async function openGateway(flags: JsonFlag): Promise<void> {
  const gateway = await (await connect()).call("gateway.open", {});
  report(flags, gateway, () => `Base URL  ${gateway.baseUrl}\nAPI key   ${gateway.apiKey}\n\n${UNTIL_STOPPED}`);
}

export async function serve({ port, mode, json }: ServeFlags): Promise<void> {
  const server = await (await connect()).call("http.open", { port, mode });
  report({ json }, server, () => `URL    ${server.url}\nToken  ${server.token}\n\n${UNTIL_STOPPED}`);
}

export async function openUi(flags: ServeFlags & { open: boolean }): Promise<void> {
  const server = await (await connect()).call("http.open", { port: flags.port });
  // A browser sends the fragment to no server, so the token stays out of requests and referrers.
  const link = new URL(`/#token=${encodeURIComponent(server.token)}`, server.url).href;
  report(flags, { ...server, link }, () => `${link}\n\n${UNTIL_STOPPED}`);
  if (flags.json || !flags.open) return;
  await openBrowser(server).catch(() => complain("No browser could be started, so open that link yourself."));
}

/** Other users can read the browser's command line, so that gets a one-time link in place of the token. */
async function openBrowser({ url, token }: Output<"http.open">): Promise<void> {
  const response = await fetch(`${url}/api/sign-in`, { method: "POST", headers: { authorization: `Bearer ${token}` } });
  if (!response.ok) throw new Error(`The sign-in was answered with ${response.status}.`);
  const { path } = (await response.json()) as { path: string };
  const { default: open } = await import("open");
  await open(url + path);
}

export async function serveMcp({ mode = "edits" }: { mode?: Mode }): Promise<void> {
  const { serveMcpStdio } = await import("@aos/api");
  await serveMcpStdio({ connect: () => connect({ maxMode: mode }) });
}

export async function serveAcp(flags: TurnFlags): Promise<void> {
  const { serveAcpStdio } = await import("@aos/api");
  const { agent = DEFAULT_AGENT } = flags;
  await serveAcpStdio({ connect: () => connect({ agent }), choices: choicesFrom(flags), expect: flags.expect });
}
