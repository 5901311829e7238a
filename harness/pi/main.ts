// Runs Pi's own `main` with the aos extension in it.
import { once } from "node:events";
import { enableCompileCache } from "node:module";
import { piFile } from "@aos/protocol/agents";
import { messageOf } from "@aos/protocol/client";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { EXTENSION_NAME, type Harness } from "./harness.ts";
import { importPi } from "./installed-pi.ts";
import { interceptFetch } from "./models/gateway-fetch.ts";
import { useGeneratedModels } from "./models/generated-models.ts";
import { skipNeedlessHistoryCopy } from "./models/history-copy.ts";
import { overrideSettings } from "./models/settings.ts";
import { enterWorkspace } from "./modes/conversations.ts";
import { serveWorker } from "./modes/headless.ts";
import { superviseTerminal } from "./modes/terminal.ts";
import { gateTools } from "./tools/gate.ts";
import { registerMcpServers } from "./tools/mcp-servers.ts";
import { linkToWorker } from "./worker-link.ts";

const given = process.argv.splice(2);
// Extensions start subagents by running this script again, and those must find a plain Pi.
process.argv[1] = piFile("bundle/cli.js");

// As Pi's own entry does.
enableCompileCache();
process.title = "pi";
Object.assign(process.env, { PI_CODING_AGENT: "true", AI_AGENT: "pi" });
process.emitWarning = () => {};

try {
  const routeToGateway = interceptFetch();
  const pi = await importPi();
  const [socketPath = "", id = "", ...args] = given.length > 0 ? given : await argumentsFromWorker();
  process.argv.push(...args);
  const worker = await linkToWorker(socketPath);
  const setup = await worker.ask("pi.hello", { id });
  const gatewayToken = setup.terminal?.gatewayToken ?? "";
  const routes = { gateway: {}, directProviders: [] };
  const harness: Harness = { pi, worker, setup, workspace: setup.workspace, routes, gatewayToken };

  if (!setup.terminal) enterWorkspace(setup.workspace);
  routeToGateway({ origin: setup.gatewayOrigin, token: () => harness.gatewayToken });
  useGeneratedModels(harness);
  overrideSettings(harness);
  skipNeedlessHistoryCopy(harness);
  const extendForMode = setup.terminal ? superviseTerminal(harness) : serveWorker(harness);
  const factory = (extension: ExtensionAPI): void => {
    registerMcpServers(extension, harness.workspace.mcpServers);
    gateTools(extension, harness);
    extendForMode(extension);
  };
  // An inline extension runs after the user's, so none of theirs can change a call that has been approved.
  await pi.main(args, { extensionFactories: [{ name: EXTENSION_NAME, factory }] });
} catch (error) {
  console.error(`Error: ${messageOf(error)}`);
  process.exit(1);
}

/** The worker starts its own Pi before it knows what for. */
async function argumentsFromWorker(): Promise<string[]> {
  const [line] = (await once(process.stdin, "data")) as [Buffer];
  return JSON.parse(line.toString()) as string[];
}
