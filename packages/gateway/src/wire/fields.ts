import { isDeepStrictEqual } from "node:util";
import { Refusal } from "@aos/protocol";
import type * as z from "zod";
import { isObject, type JsonObject, numberOf, objectOf } from "../json.ts";
import type { NeutralRequest, RequestOptions } from "../neutral/request.ts";

type NumberOption = {
  [Name in keyof RequestOptions]-?: number extends RequestOptions[Name] ? Name : never;
}[keyof RequestOptions];

/** A protocol's names for the options that are plain numbers. */
export type NumberFields = Partial<Record<NumberOption, string>>;

export function readNumbers(fields: NumberFields, body: JsonObject): RequestOptions {
  return Object.fromEntries(Object.entries(fields).map(([option, field]) => [option, numberOf(body[field])]));
}

export function writeNumbers(fields: NumberFields, options: RequestOptions): JsonObject {
  return Object.fromEntries(Object.entries(fields).map(([option, field]) => [field, options[option as NumberOption]]));
}

export function readStop(stop: unknown): string[] | undefined {
  return stop ? [stop].flat().map(String) : undefined;
}

/** How a protocol spells the request's options. */
export interface OptionsCodec {
  read(body: JsonObject): RequestOptions;
  write(options: RequestOptions, body: JsonObject): JsonObject;
}

/** The client's body with the options that have changed since it was read. All others stay as the client spelt them. */
export function withOptions(request: NeutralRequest, codec: OptionsCodec): JsonObject {
  const body = request.native ?? {};
  return withChanges(body, codec.write(codec.read(body), body), codec.write(request, body));
}

function withChanges(original: JsonObject, before: JsonObject, after: JsonObject): JsonObject {
  const changed = { ...original };
  for (const field of Object.keys({ ...before, ...after })) {
    const [was, is] = [before[field], after[field]];
    if (isDeepStrictEqual(was, is)) continue;
    changed[field] = isObject(was) && isObject(is) ? withChanges(objectOf(original[field]), was, is) : is;
  }
  return changed;
}

/** Some servers refuse an empty list and others demand it, so one is sent only where the client sent it. */
export function listOrNone(list: object[], original: unknown): unknown {
  if (list.length > 0) return list;
  return Array.isArray(original) && original.length > 0 ? undefined : original;
}

/** Returns the body itself, since a copy would change the order of keys, and with it a prompt that lists the tools. */
export function checked<Schema extends z.ZodType>(schema: Schema, body: JsonObject): z.infer<Schema> {
  const [issue] = schema.safeParse(body).error?.issues ?? [];
  if (issue) throw new Refusal(`The request's ${issue.path.join(".")} is not valid (${issue.message}).`);
  return body as z.infer<Schema>;
}
