import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { anEnding, aSession } from "../../test/fake-worker.ts";
import { openApiDocument } from "./openapi.ts";
import { operationRoutes } from "./routes.ts";

const document = JSON.parse(JSON.stringify(openApiDocument()));

test("the document is valid OpenAPI 3.1", async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
});

test("each field of each route is described once", () => {
  const described = Object.values(document.paths).flatMap(Object.values);
  for (const { name, operation } of operationRoutes()) {
    const { parameters, requestBody } = described.find(({ operationId }) => operationId === name);
    const inBody = Object.keys(requestBody?.content["application/json"].schema.properties ?? {});
    const fields: string[] = [...parameters.map((parameter) => parameter.name), ...inBody];
    expect(fields.toSorted()).toEqual(Object.keys(operation.input.shape).toSorted());
  }
});

test.each([
  ["Session", aSession()],
  ["Session", aSession({ state: "done", ending: anEnding() })],
  ["SessionEvent", { type: "turn.ended", ...anEnding(), sessionId: "s1", seq: 1, at: 0 }],
])("the schema %s fits real values only", (name, value) => {
  const schema = { $ref: `#/components/schemas/${name}`, components: document.components };
  const check = new AjvJsonSchemaValidator().getValidator(schema);
  expect(check(value).errorMessage).toBeUndefined();
  expect(check({ ...value, sessionId: 1 }).valid).toBe(false);
});
