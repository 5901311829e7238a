import { type Client, type Operation, type OperationName, operations, Refusal } from "@aos/protocol";
import type { Hono } from "hono";
import { refuseMethod } from "../http/errors.ts";
import { readInput } from "./input.ts";

export interface RestRoute {
  name: OperationName;
  operation: Operation;
  method: string;
  /** Under /api, with `:field` for each parameter. */
  path: string;
  parameters: string[];
}

export function operationRoutes(): RestRoute[] {
  return Object.entries<Operation>(operations).flatMap(([name, operation]) => {
    const [method, path] = operation.http?.split(" ") ?? [];
    if (!method || !path) return [];
    const parameters = path.match(/(?<=:)\w+/g) ?? [];
    return { name: name as OperationName, operation, method, path, parameters };
  });
}

export function addOperationRoutes(app: Hono, client: () => Client): void {
  const routes = operationRoutes().toSorted((a, b) => literalSegments(b) - literalSegments(a));
  for (const route of routes) {
    app.on(route.method, pattern(route), async (context) => {
      const input = await readInput(context.req, route.operation.input);
      return Response.json(await client().call(route.name, input as never));
    });
  }
  for (const route of routes) {
    const allowed = routes.filter(({ path }) => path === route.path).map(({ method }) => method);
    app.all(pattern(route), () => refuseMethod(`/api${route.path}`, allowed));
  }
  app.all("/api/*", () => {
    throw new Refusal("There is no such route. /api/openapi.json lists them all.", "not_found");
  });
}

/** Of two routes that match, the one that spells out more of the path is meant. */
function literalSegments({ path, parameters }: RestRoute): number {
  return path.split("/").length - parameters.length;
}

/** A model's name holds slashes, which need no escaping. */
function pattern({ path }: RestRoute): string {
  return `/api${path.replace(/:model\b/, ":model{.+}")}`;
}
