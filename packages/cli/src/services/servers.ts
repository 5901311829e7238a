import type { Mode } from "@aos/protocol";
import { connect } from "@aos/protocol/client";
import { type JsonFlag, report } from "../terminal/output.ts";
import { style } from "../terminal/style.ts";

const UNTIL_STOPPED = style.dim("The worker serves this until `aos worker stop`.");

export interface ServeFlags extends JsonFlag {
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
