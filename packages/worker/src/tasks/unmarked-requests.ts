import type { GatewayClient } from "@aos/gateway";

/**
 * For an agent whose subagents and background jobs look like the session's own requests. The reply to one of those must
 * not be taken for the end of a failure, which would make a turn that was cut short Done.
 */
export function withRequestClassifier(client: GatewayClient): GatewayClient {
  let mostTools = 0;
  let hasGivenUp = false;
  return {
    ...client,
    classifyRequest(tools) {
      if (hasGivenUp) return "unwanted";
      mostTools = Math.max(mostTools, tools);
      return tools < mostTools ? "aside" : "own";
    },
    report(report, route) {
      // After an overflow, the agent is meant to compact and ask again.
      hasGivenUp ||= report.type === "gave_up" && !report.aside && report.reason !== "context";
      client.report(report, route);
    },
  };
}
