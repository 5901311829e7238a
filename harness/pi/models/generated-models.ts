/* oxlint-disable typescript/unbound-method */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { PiRoute } from "@aos/protocol";
import { modelName } from "@aos/protocol/client";
import type { ModelRuntime } from "@earendil-works/pi-coding-agent";
import type { Harness } from "../harness.ts";
import { adaptRequest } from "./adapt-request.ts";

type FindRoute = (model: { provider: string; id: string } | undefined) => PiRoute | undefined;

/** Has Pi read our models.json in place of the user's, and leave to the gateway what the gateway does. */
export function useGeneratedModels(harness: Harness): void {
  const { ModelRuntime } = harness.pi;
  const create = ModelRuntime.create.bind(ModelRuntime);
  const usersFile = join(harness.pi.getAgentDir(), "models.json");
  let routes = new Map<string, PiRoute>();
  const findRoute: FindRoute = (model) => model && routes.get(modelName(model));
  const isAtGateway = ({ baseUrl }: { baseUrl: string }): boolean =>
    baseUrl.startsWith(`${harness.setup.gatewayOrigin}/`);

  function leaveToGateway(runtime: ModelRuntime): ModelRuntime {
    const getAuth = runtime.getAuth.bind(runtime);
    // A stored key or login would be resolved first, and may even change the address.
    runtime.getAuth = (target, overrides) =>
      typeof target !== "string" && isAtGateway(target)
        ? Promise.resolve({ auth: { apiKey: "aos" } })
        : getAuth(target as string, overrides);
    const streamSimple = runtime.streamSimple.bind(runtime);
    runtime.streamSimple = (model, context, options) => {
      const route = isAtGateway(model) && findRoute(model);
      if (!route) return streamSimple(model, context, options);
      const adapted = adaptRequest(model, route);
      return streamSimple(adapted.model, context, { ...options, ...adapted.options });
    };
    return runtime;
  }

  ModelRuntime.create = async (options = {}) => {
    if (options.modelsPath !== undefined && options.modelsPath !== usersFile) return create(options);
    const { configDir } = harness.workspace;
    routes = new Map(
      Object.entries(JSON.parse(readFileSync(join(configDir, "routes.json"), "utf8")) as Record<string, PiRoute>),
    );
    return leaveToGateway(await create({ ...options, modelsPath: join(configDir, "models.json") }));
  };
  overrideSettings(harness, findRoute);
}

/** Pi has no flags for these, and its setters write the user's file. */
function overrideSettings(harness: Harness, findRoute: FindRoute): void {
  const { prototype } = harness.pi.SettingsManager;
  const { getRetrySettings, getCompactionSettings } = prototype;
  prototype.getRetrySettings = function () {
    const settings = getRetrySettings.call(this);
    return findRoute(harness.session?.model) ? { ...settings, enabled: false } : settings;
  };
  prototype.getCompactionSettings = function (model) {
    const settings = getCompactionSettings.call(this, model);
    const route = findRoute(model);
    if (!route) return settings;
    // A size that the user chose stays, unless it is no smaller than Pi's own.
    const usual = harness.pi.DEFAULT_COMPACTION_SETTINGS;
    const fit = (name: "reserveTokens" | "keepRecentTokens"): number =>
      route[name] < usual[name] ? Math.min(settings[name], route[name]) : settings[name];
    return { ...settings, reserveTokens: fit("reserveTokens"), keepRecentTokens: fit("keepRecentTokens") };
  };
}
