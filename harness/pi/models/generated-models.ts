import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { PiRoutes } from "@aos/protocol";
import { modelName } from "@aos/protocol/client";
import type { ModelRuntime } from "@earendil-works/pi-coding-agent";
import { type Harness, isAtGateway } from "../harness.ts";
import { adaptRequest } from "./adapt-request.ts";

/** Where Pi caches the model lists that it downloads, beside its models.json. */
const STORE = "models-store.json";

/** Has Pi read our models.json in place of the user's. Their logins and everything else stay where they are. */
export function useGeneratedModels(harness: Harness): void {
  const { ModelRuntime } = harness.pi;
  const create = ModelRuntime.create.bind(ModelRuntime);
  const agentDir = harness.pi.getAgentDir();

  /** Gives the path of our models.json. */
  function adopt(configDir: string): string {
    const [usersStore, store] = [join(agentDir, STORE), join(configDir, STORE)];
    if (existsSync(usersStore) && !existsSync(store)) copyFileSync(usersStore, store);
    harness.routes = JSON.parse(readFileSync(join(configDir, "routes.json"), "utf8")) as PiRoutes;
    return join(configDir, "models.json");
  }

  /** Pi reads models.json again when /model opens. Ours is then in another folder if the catalog has changed. */
  function followCatalog(runtime: ModelRuntime): void {
    const refresh = runtime.refresh.bind(runtime);
    runtime.refresh = async (options) => {
      const configDir = await harness.worker.ask("pi.configDir", {}).catch(() => undefined);
      if (configDir) Object.assign(runtime, { modelsPath: adopt(configDir) });
      return refresh(options);
    };
  }

  ModelRuntime.create = async (options = {}) => {
    const isUsersFile = options.modelsPath === undefined || options.modelsPath === join(agentDir, "models.json");
    if (!isUsersFile) return create(options);
    const { configDir } = harness.workspace;
    const runtime = await create({ ...options, modelsPath: adopt(configDir) });

    // Pi reaches these itself, so it needs the addresses and keys that our file leaves out.
    const { directProviders } = harness.routes;
    const bare =
      directProviders.length > 0 &&
      (await create({ ...options, modelsStorePath: join(configDir, STORE), refreshOnCreate: false }));
    for (const name of directProviders) {
      const provider = bare && bare.getProvider(name);
      if (provider) runtime.registerNativeProvider(provider);
    }
    keepAtGateway(runtime, harness);
    if (harness.setup.terminal) followCatalog(runtime);
    return runtime;
  };
}

function keepAtGateway(runtime: ModelRuntime, harness: Harness): void {
  const getAuth = runtime.getAuth.bind(runtime);
  // A stored key or login would be resolved first, and may even change the address.
  runtime.getAuth = (target, overrides) =>
    typeof target !== "string" && isAtGateway(harness, target)
      ? Promise.resolve({ auth: { apiKey: "aos" } })
      : getAuth(target as string, overrides);

  const registerProvider = runtime.registerProvider.bind(runtime);
  // An extension's provider of the same name would take its models past the gateway.
  runtime.registerProvider = (name, config) => {
    if (!runtime.getModels(name).some((model) => isAtGateway(harness, model))) registerProvider(name, config);
  };

  const streamSimple = runtime.streamSimple.bind(runtime);
  runtime.streamSimple = (model, context, options) => {
    if (!isAtGateway(harness, model)) return streamSimple(model, context, options);
    const adapted = adaptRequest(model, harness.routes.gateway[modelName(model)]?.upstreamUrl ?? model.baseUrl);
    return streamSimple(adapted.model, context, { ...options, ...adapted.options });
  };
}
