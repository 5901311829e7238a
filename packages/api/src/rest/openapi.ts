import { Approval, Ending, Model, Provider, Session, SessionEvent, UsageTotal, VERSION } from "@aos/protocol";
import * as z from "zod";
import { ForwardedProps } from "../ag-ui/forwarded-props.ts";
import { STATUS } from "../http/errors.ts";
import { MAX_MESSAGE_MEBIBYTES } from "../limits.ts";
import { operationRoutes, type RestRoute } from "./routes.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

const Failure = z.object({
  error: z.object({ kind: z.enum(Object.keys(STATUS)), message: z.string(), field: z.string().optional() }),
});

/** These are written once and referred to, so that a generated client gets one type for each. */
const NAMED = Object.entries({ Approval, Ending, Failure, Model, Provider, Session, SessionEvent, UsageTotal });

export function openApiDocument(): object {
  const paths: Record<string, object> = streamingPaths();
  for (const route of operationRoutes()) {
    const path = `/api${route.path.replaceAll(/:(\w+)/g, "{$1}")}`;
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: describeRoute(route) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "aos", version: VERSION, description: `A body may hold up to ${MAX_MESSAGE_MEBIBYTES} MiB.` },
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer", description: "`aos serve` prints it." } },
      schemas: Object.fromEntries(NAMED.map(([name, schema]) => [name, outputSchema(schema, name)])),
    },
  };
}

function describeRoute({ name, operation, method, parameters: inPath }: RestRoute): object {
  const { properties = {}, required = [] } = inputSchema(operation.input);
  const hasBody = method === "POST" || method === "PUT";
  const fields = Object.entries(properties);
  const inBody = fields.filter(([field]) => hasBody && !inPath.includes(field));
  const inUrl = fields.filter((field) => !inBody.includes(field));
  const needed = required.filter((field) => !inPath.includes(field));
  const body = {
    type: "object",
    properties: Object.fromEntries(inBody),
    required: needed,
    additionalProperties: false,
  };
  return {
    operationId: name,
    summary: operation.summary,
    tags: name.split(".", 1),
    parameters: inUrl.map(([field, schema]) =>
      inPath.includes(field)
        ? { name: field, in: "path", required: true, schema }
        : { name: field, in: "query", required: required.includes(field), schema },
    ),
    ...(inBody.length > 0 && { requestBody: { required: needed.length > 0, content: json(body) } }),
    responses: responses("The result.", json(outputSchema(operation.output))),
  };
}

function streamingPaths(): Record<string, object> {
  const eventId = { type: "integer", minimum: 0 };
  const run = z.looseObject({
    threadId: z.string(),
    runId: z.string(),
    messages: z.array(z.looseObject({})),
    forwardedProps: ForwardedProps.optional(),
  });
  const stream = { "text/event-stream": { schema: { type: "string" } } };
  return {
    "/api/sessions/{sessionId}/events": {
      get: {
        operationId: "sessions.stream",
        summary: "Follow a session's events, from after the one named.",
        tags: ["sessions"],
        parameters: [
          { name: "sessionId", in: "path", required: true, schema: { type: "string" } },
          { name: "after", in: "query", schema: eventId },
          { name: "Last-Event-ID", in: "header", schema: eventId },
        ],
        responses: responses("Server-sent events. The data of each is a SessionEvent, and its id the seq.", stream),
      },
    },
    "/api/ag-ui": {
      post: {
        operationId: "agUi.run",
        summary: "Run a turn for an AG-UI client. The body is its RunAgentInput.",
        tags: ["sessions"],
        requestBody: { required: true, content: json(inputSchema(run)) },
        responses: responses("AG-UI events. Only a turn that is Done ends with RUN_FINISHED.", stream),
      },
    },
  };
}

function json(schema: object): object {
  return { "application/json": { schema } };
}

function responses(description: string, content: object): object {
  return {
    200: { description, content },
    default: { description: "Why the request failed.", content: json(outputSchema(Failure)) },
  };
}

function inputSchema(schema: z.ZodType): JsonSchema {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: "input" });
  return rest;
}

function outputSchema(schema: z.ZodType, defining?: string): JsonSchema {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, {
    override({ zodSchema, jsonSchema }) {
      // A later version may add fields to a result.
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      const [name] = NAMED.find(([, named]) => named === (zodSchema as unknown)) ?? [];
      if (name === undefined || name === defining) return;
      for (const keyword of Object.keys(jsonSchema)) delete jsonSchema[keyword];
      jsonSchema.$ref = `#/components/schemas/${name}`;
    },
  });
  return rest;
}
