import { isDeepStrictEqual } from "node:util";
import { isRawNumeral } from "../dialects/numerals.ts";
import { type KeyValue, parseValue } from "../dialects/values.ts";
import { isRecord } from "../is-record.ts";
import { jsonFileText } from "./json-content.ts";
import { leaksMarkup } from "./leaked-markup.ts";
import { isRespelling, isSynonym } from "./names.ts";
import type { Schema } from "./schema.ts";

const ENVELOPES = ["arguments", "parameters", "args", "input"];
/** What models write for an optional argument that they mean to leave out. */
const EMPTY_VALUES: unknown[] = [null, "null", "None", ""];

/** Fits one call's arguments to its schema. Text that the schema wants as text is never touched. */
export class ArgumentMender {
  /** What was mended, as clauses for the user. */
  readonly changes = new Set<string>();
  /** The faults that aos cannot mend, so that the model must send the call again. */
  readonly problems = new Set<string>();
  readonly #untyped: boolean;

  constructor(untyped: boolean) {
    this.#untyped = untyped;
  }

  mend(given: unknown, schema: Schema): Record<string, unknown> {
    const value = this.#unwrap(given ?? {}, schema);
    if (!isRecord(value)) {
      this.problems.add("its arguments are not a JSON object");
      return {};
    }
    const mended = this.#object(value, schema);
    this.#checkUnknownKeys(mended, schema);
    for (const key of schema.properties) {
      if (leaksMarkup(key, mended[key])) this.problems.add(`"${key}" runs on into the markup of the call`);
    }
    return mended;
  }

  /** Agents ignore keys that they do not know, and would then do something else than the model meant. */
  #checkUnknownKeys(values: Record<string, unknown>, { properties, required, open }: Schema): void {
    if (open || properties.length === 0) return;
    for (const [key, value] of Object.entries(values)) {
      if (properties.includes(key) || EMPTY_VALUES.includes(value)) continue;
      const synonym = required.find((property) => isSynonym(key, property));
      if (synonym && !isDeepStrictEqual(values[synonym], value)) {
        this.problems.add(givenTwice(synonym));
      } else if (changesEffect(key, value)) this.problems.add(`"${key}" is not supported`);
    }
  }

  #unwrap(value: unknown, schema: Schema): unknown {
    if (typeof value === "string") {
      this.changes.add("decoded them from a string");
      return value.trim() ? this.#unwrap(parseValue(value), schema) : {};
    }
    const [only, second] = isRecord(value) ? Object.entries(value) : [];
    if (!only || second || schema.required.length === 0) return value;
    const [key, content] = only;
    const isEnvelope = ENVELOPES.includes(key) && !schema.properties.includes(key);
    const inner = isEnvelope ? decode(content) : undefined;
    if (!isRecord(inner)) return value;
    this.changes.add(`took them out of "${key}"`);
    return inner;
  }

  #object(given: Record<string, unknown>, schema: Schema): Record<string, unknown> {
    const values = new Map(Object.entries(given));
    this.#unfoldEdit(values, schema);
    this.#rename(values, schema);
    this.#foldEdit(values, schema);
    this.#encodeJsonFile(values, schema);
    const { required } = schema;
    const entries = [...values].flatMap(([key, value]): KeyValue[] => {
      const property = schema.property(key);
      // Where every value is text, this is the only way to write null.
      if (this.#untyped && value === "null" && property.nullable) return [[key, null]];
      if (required.includes(key) || accepts(property, value) || !EMPTY_VALUES.includes(value)) {
        return [[key, this.#value(value, property, key)]];
      }
      this.changes.add(`dropped the empty "${key}"`);
      return [];
    });
    for (const key of required) if (!values.has(key)) this.problems.add(`"${key}" is missing`);
    return Object.fromEntries(entries);
  }

  #rename(values: Map<string, unknown>, schema: Schema): void {
    const { properties, required } = schema;
    const unknownKeys = [...values.keys()].filter((key) => !properties.includes(key));
    if (unknownKeys.length === 0) return;
    const absent = properties.filter((key) => !values.has(key) && (required.includes(key) || !schema.open));
    for (const key of unknownKeys) {
      const respelled = absent.filter((property) => isRespelling(key, property));
      const [property, second] = respelled.length > 0 ? respelled : absent.filter((other) => isSynonym(key, other));
      if (!property || second) continue;
      if (values.has(property) && !isDeepStrictEqual(values.get(property), values.get(key))) {
        this.problems.add(givenTwice(property));
      }
      values.set(property, values.get(key));
      values.delete(key);
      this.changes.add(`renamed "${key}" to "${property}"`);
    }
  }

  /** Pi takes a list of edits, where other harnesses take one edit's fields directly. */
  #foldEdit(values: Map<string, unknown>, schema: Schema): void {
    if (values.has("edits")) return;
    const fields = schema.property("edits").items.properties;
    const edit = [...values].filter(
      ([key]) => !schema.properties.includes(key) && fields.some((field) => isSynonym(key, field)),
    );
    if (edit.length === 0) return;
    for (const [key] of edit) values.delete(key);
    values.set("edits", [Object.fromEntries(edit)]);
    this.changes.add('moved the edit into "edits"');
  }

  /** The reverse: takes a single edit out of its list, for a tool that wants the fields directly. */
  #unfoldEdit(values: Map<string, unknown>, schema: Schema): void {
    const given = values.get("edits");
    if (!given || schema.properties.includes("edits")) return;
    const field = schema.required.find((key) => isSynonym(key, "oldText"));
    const edits: unknown[] = [decode(given)].flat();
    const [edit] = edits;
    if (!field || values.has(field) || edits.length !== 1 || !isRecord(edit)) return;
    values.delete("edits");
    for (const [key, value] of Object.entries(edit)) if (!values.has(key)) values.set(key, value);
    this.changes.add('took the edit out of "edits"');
  }

  #encodeJsonFile(values: Map<string, unknown>, schema: Schema): void {
    const [path, content] = ["path", "content"].map((name) => schema.properties.find((key) => isSynonym(key, name)));
    if (!path || !content || accepts(schema.property(content), values.get(content))) return;
    const text = jsonFileText(values.get(path), values.get(content));
    if (text === undefined) return;
    values.set(content, text);
    this.changes.add(`wrote "${content}" as JSON text`);
  }

  #value(given: unknown, schema: Schema, key: string): unknown {
    const value = accepts(schema, given) ? given : this.#convert(given, schema, key);
    if (Array.isArray(value)) return value.map((item) => this.#value(item, schema.narrow("array").items, key));
    if (isRecord(value)) return schema.types.length > 0 ? this.#object(value, schema.narrow("object")) : value;
    // A line break around a path is the template's layout.
    const isPathOnOwnLine = typeof value === "string" && isSynonym(key, "path") && value.includes("\n");
    return this.#untyped && isPathOnOwnLine ? value.trim() : value;
  }

  #convert(given: unknown, schema: Schema, key: string): unknown {
    const decoded = decode(given);
    const candidates = [
      decoded,
      isRecord(decoded) ? [decoded] : undefined,
      // An element with nothing in it is how nested tags write an empty list.
      this.#untyped && given === "" ? [] : undefined,
      ["number", "boolean"].includes(typeOf(given)) ? JSON.stringify(given) : undefined,
    ];
    const value = candidates.find((candidate) => candidate !== undefined && accepts(schema, candidate));
    if (value !== undefined) {
      if (!this.#untyped) this.changes.add(`gave "${key}" the type ${typeOf(value)}`);
      return value;
    }
    // The agent has its own rules for one scalar in place of another, and its own message.
    if (typeof given === "object" || schema.types.every((type) => type === "array" || type === "object")) {
      this.problems.add(`"${key}" must be of type ${schema.types.join(" or ")}, not ${typeOf(given)}`);
    }
    return given;
  }
}

function givenTwice(property: string): string {
  return `"${property}" is given twice under other names, with different values`;
}

/**
 * Whether an unknown argument is another agent's option that cannot be ignored: without it a file would be
 * overwritten, or a command would run for real or in another folder.
 */
function changesEffect(key: string, value: unknown): boolean {
  if (isSynonym(key, "workdir")) return value !== "." && value !== "./";
  if (key === "mode") return value === "append" || value === "a";
  const isSwitch = isRespelling(key, "append") || isRespelling(key, "dryRun");
  return isSwitch && decode(value) === true;
}

/** Reads a value that was sent as JSON text. Any other value stays as it is. */
function decode(value: unknown): unknown {
  return typeof value === "string" ? parseValue(value) : value;
}

function accepts({ types }: Schema, value: unknown): boolean {
  const whole = Number.isInteger(isRawNumeral(value) ? Number(value.rawJSON) : value);
  return types.length === 0 || types.includes(typeOf(value)) || (types.includes("integer") && whole);
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  if (isRawNumeral(value)) return "number";
  return Array.isArray(value) ? "array" : typeof value;
}
