import type { GatewayClient } from "@aos/gateway";

const MIN_TEMPERATURE = 0.5;

/** For a model that tries again. Near a temperature of 0, it would mostly repeat the attempt that failed. */
export function withMinTemperature(client: GatewayClient): GatewayClient {
  return {
    ...client,
    async route(...request) {
      const route = await client.route(...request);
      const { temperature = MIN_TEMPERATURE } = route;
      return temperature < MIN_TEMPERATURE ? { ...route, temperature: MIN_TEMPERATURE } : route;
    },
  };
}
