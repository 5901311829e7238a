import type { GatewayClient } from "@aos/gateway";

/**
 * For an agent whose subagents and background jobs look like the session's own requests. The reply to one of those must
 * not be taken for the end of a failure, which would make a turn that was cut short Done. A job of the last turn may even
 * come before this turn's first request.
 */
export function withRequestClassifier(client: GatewayClient): GatewayClient {
  let mostTools = 0;
  let toolsGivenUpOn = -1;
  return {
    ...client,
    classifier: {
      admits(tools) {
        mostTools = Math.max(mostTools, tools);
        return tools > toolsGivenUpOn;
      },
      isAside: (tools) => tools < mostTools,
    },
    report(report, route) {
      // After an overflow, the agent is meant to compact and ask again.
      if (report.type === "gave_up" && !report.aside && report.reason !== "context") toolsGivenUpOn = mostTools;
      client.report(report, route);
    },
  };
}
