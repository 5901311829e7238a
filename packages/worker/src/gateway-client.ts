import type { GatewayClient, GatewayReport } from "@aos/gateway";
import type { UsageRecord } from "@aos/models";
import { type Environment, messageOf, modelName } from "@aos/protocol";
import type { Resources } from "./resources.ts";

export interface GatewayUser {
  supervised: boolean;
  env: Environment;
  /** Whose usage this is. */
  account: Pick<UsageRecord, "sessionId" | "turn" | "role">;
  signal?: AbortSignal;
  isAnswer?: GatewayClient["isAnswer"];
  assistant?: GatewayClient["assistant"];
  report?(report: GatewayReport, model: string, contextWindow: number | undefined): void;
}

/** Connects a holder of a gateway token to the catalog: routes come out, and usage and repairs are counted. */
export function gatewayClient(resources: Resources, user: GatewayUser): GatewayClient {
  const { catalog, settings, secrets } = resources;
  return {
    supervised: user.supervised,
    settings: () => settings.current,
    route: (provider, model, protocol) => catalog.route(provider, model, user.env, protocol),
    listModels: async () => {
      const { models } = await resources.client({ cwd: "/", env: user.env }).call("models.list", {});
      const usable = new Set(
        catalog
          .agentModels()
          .filter(({ direct }) => !direct)
          .map(modelName),
      );
      return models.map(({ name }) => name).filter((name) => usable.has(name));
    },
    mask: (text) => secrets.mask(text),
    signal: () => user.signal,
    isAnswer: user.isAnswer,
    assistant: user.assistant,
    report(report, route) {
      const model = modelName({ provider: route.provider, id: route.model });
      storeStatistics(resources, () => {
        if (report.type === "usage") catalog.recordUsage({ ...user.account, model, usage: report.usage });
        if (report.type === "repair") catalog.recordRepair(model, report.kind, user.account.sessionId);
        if (report.type === "gave_up") catalog.recordFailure(model, report, user.env);
        if (report.type === "window") catalog.learnWindow(model, report.contextWindow);
      });
      user.report?.(report, model, route.contextWindow);
    },
  };
}

/** A reply must not fail because its statistics could not be stored. */
export function storeStatistics({ log }: Resources, write: () => void): void {
  try {
    write();
  } catch (error) {
    log.error({ cause: messageOf(error) }, "usage could not be stored");
  }
}
