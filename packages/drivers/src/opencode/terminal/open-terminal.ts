import { dirname } from "node:path";
import { modelName } from "@aos/protocol";
import type { DriverOptions, TerminalCommand, TerminalHost, TerminalSpec } from "../../driver.ts";
import type { LaunchConfigs } from "../config/launch-config.ts";
import { GeneratedConfig } from "../config/generated.ts";
import { linkEntries } from "../config/mirror.ts";
import { providerIdOf } from "../config/providers.ts";
import { locateOpenCode } from "../installation.ts";
import { Instance } from "../server/instance.ts";
import type { Router } from "../server/router.ts";
import { TerminalHandler } from "./terminal-handler.ts";

/** These run no turn, and what they change belongs in the user's own config, not in the copy. */
const HOUSEKEEPING = new Set(["agent", "auth", "console", "mcp", "plug", "plugin", "providers"]);
const LOOK_AT_CATALOG_MS = 1000;

interface Context {
  options: DriverOptions;
  router: Router;
  launchConfigs: LaunchConfigs;
}

/** The command that opens OpenCode's own interface with the plugin in it. */
export function openTerminal(
  { options, router, launchConfigs }: Context,
  spec: TerminalSpec,
  host: TerminalHost,
  closed: AbortSignal,
): TerminalCommand {
  closed.throwIfAborted();
  if (HOUSEKEEPING.has(spec.args[0] ?? "")) {
    return { command: locateOpenCode(options.assetsDir).binary, args: spec.args, env: spec.env };
  }
  let launchConfig = launchConfigs.build(spec);
  const generated = new GeneratedConfig(launchConfig, options);
  // The interface starts the user's editor with its own XDG_CONFIG_HOME, which the plugin's thread can't restore.
  linkEntries(dirname(launchConfig.layers.global.folder), generated.root, new Set(["opencode"]));
  const ownNames = new Map(
    spec.models.map((model) => [modelName(model), `${providerIdOf(model, spec.models)}/${model.id}`]),
  );
  const model = spec.model && ownNames.get(modelName(spec.model));
  /** Each with the key of the setup that it has. */
  const handlers = new Map<TerminalHandler, string>();

  router.processes.set(generated.processId, (peer, directory) => {
    const setup = {
      ...generated.setupFor(launchConfig),
      terminal: true,
      oneShot: isOneShot(spec.args),
      tools: [],
      model,
    };
    const handler = new TerminalHandler(new Instance(peer, directory, setup, spec), launchConfig.launch, host);
    handlers.set(handler, launchConfig.setupKey);
    peer.closed.addEventListener("abort", () => handlers.delete(handler));
    return handler;
  });

  // OpenCode reads its models once for a folder, so it is made to open the folder anew when they change.
  async function followCatalog(): Promise<void> {
    const models = host.models();
    if (models !== launchConfig.launch.models) launchConfig = launchConfigs.build({ ...spec, models });
    for (const [handler, setupKey] of handlers) if (setupKey !== launchConfig.setupKey) await handler.reloadIfIdle();
  }
  const timer = setInterval(() => void followCatalog().catch(() => undefined), LOOK_AT_CATALOG_MS).unref();
  closed.addEventListener("abort", () => {
    clearInterval(timer);
    router.processes.delete(generated.processId);
    generated.remove();
  });

  const rename = (argument: string): string =>
    argument.replace(/^(--model=)?(.*)$/s, (_, flag = "", name: string) => `${flag}${ownNames.get(name) ?? name}`);
  return { command: generated.binary, args: spec.args.map(rename), env: generated.env };
}

function isOneShot(args: string[]): boolean {
  const runs = args.some((word, index) => word === "run" && args[index - 1] !== "--prompt");
  return runs && !args.some((word) => /^(-i|--interactive|--mini)$/.test(word));
}
