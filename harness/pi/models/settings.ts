/* oxlint-disable typescript/unbound-method */
import { modelName } from "@aos/protocol/client";
import { type Harness, isAtGateway } from "../harness.ts";

/** Changes what Pi reads from its settings. It has no flags for these, and its setters write the user's file. */
export function overrideSettings(harness: Harness): void {
  const { SettingsManager, DEFAULT_COMPACTION_SETTINGS } = harness.pi;
  const { prototype } = SettingsManager;
  const { getRetrySettings, getCacheWarmingMode, getCompactionSettings, getDefaultProvider, getDefaultModel } =
    prototype;
  const usesGateway = (): boolean => isAtGateway(harness, harness.session?.model);

  prototype.getRetrySettings = function () {
    return { ...getRetrySettings.call(this), ...(usesGateway() && { enabled: false }) };
  };
  // Pi warms a cache by asking for a reply of one token, which the gateway would try to finish.
  prototype.getCacheWarmingMode = function () {
    return usesGateway() ? "off" : getCacheWarmingMode.call(this);
  };
  prototype.getCompactionSettings = function (model) {
    const settings = getCompactionSettings.call(this, model);
    const route = model && harness.routes.gateway[modelName(model)];
    for (const name of ["reserveTokens", "keepRecentTokens"] as const) {
      // In a window that is large enough for Pi's own sizes, the user's stand.
      if (route && route[name] < DEFAULT_COMPACTION_SETTINGS[name])
        settings[name] = Math.min(settings[name], route[name]);
    }
    settings.keepRecentTokens = Math.min(settings.keepRecentTokens, keptAfterFailure(harness));
    return settings;
  };

  const fallback = harness.setup.terminal?.model;
  prototype.getDefaultModel = function () {
    return getDefaultModel.call(this) ?? fallback?.id;
  };
  prototype.getDefaultProvider = function () {
    return fallback && !getDefaultModel.call(this) ? fallback.provider : getDefaultProvider.call(this);
  };
}

/**
 * Pi compacts nothing while the conversation is shorter than what it means to keep. A server that refuses that
 * conversation has a smaller window than Pi thinks, so then only a part of the work so far is kept.
 */
function keptAfterFailure({ pi, session }: Harness): number {
  const replies = (session?.sessionManager.getBranch() ?? []).flatMap((entry) =>
    entry.type === "message" && entry.message.role === "assistant" ? [entry.message] : [],
  );
  if (!session || replies.at(-1)?.stopReason !== "error") return Infinity;
  const work = session.messages.filter(({ role }) => role === "assistant" || role === "toolResult");
  return 1 + Math.floor(work.reduce((sum, message) => sum + pi.estimateTokens(message), 0) / 4);
}
