import { type Environment, parseSettings, type Price } from "@aos/protocol";
import * as z from "zod";
import { present } from "../lenient.ts";
import type { Credential, ProviderDefinition } from "../providers/definition.ts";
import { WatchedFile } from "../watched-file.ts";

/** The files in which one agent keeps its providers and logins. */
export interface ProviderSource {
  files: WatchedFile<unknown>[];
  /** From now on, variables in the files are filled in from this caller's environment. */
  follow?(env: Environment): void;
  /** The variables on which addresses depend. */
  addressVariables(): string[];
  providers(env: Environment): DiscoveredProvider[];
}

export interface DiscoveredProvider extends ProviderDefinition {
  /** Every key that the config has for it, also one that is not used. */
  keys: Credential[];
  headers: [name: string, value: Credential][];
}

export const tokens = z.coerce.number().nonnegative().transform(Math.floor).optional();

export function configFile<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
  prepare = (bytes: Uint8Array) => bytes,
): WatchedFile<z.output<Schema>> {
  return new WatchedFile(path, (bytes) => parseSettings(schema, prepare(bytes), path));
}

/** The agents write zeros where a model costs nothing, and also where nobody knows. */
export function priceOf(input = 0, output = 0, cachedInput?: number, cacheWrite?: number): Price | undefined {
  return input || output
    ? { input, output, ...present({ cachedInput, cacheWrite: cacheWrite || undefined }) }
    : undefined;
}

export function mapValues<From, To>(
  record: Record<string, From> | undefined,
  map: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record ?? {}).map(([name, value]) => [name, map(value)]));
}

export function without(fields: object | undefined, ...names: string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fields ?? {}).filter(([name]) => !names.includes(name)));
}
