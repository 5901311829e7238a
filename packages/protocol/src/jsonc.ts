import { parse, type ParseError, printParseErrorCode } from "jsonc-parser";
import { Refusal } from "./refusal.ts";

const STRING_COMMENT_OR_REFERENCE = /"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[^]*?\*\/|\{(env|file):[^}]+\}/g;

/** Reads a config file as people save it: with comments, trailing commas or a BOM. An empty file gives `{}`. */
export function parseJsonc(bytes: Uint8Array, file: string): unknown {
  const text = new TextDecoder().decode(bytes);
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (!error) return value ?? {};
  const lines = text.slice(0, error.offset).split("\n");
  const column = (lines.at(-1) ?? "").length + 1;
  const problem = printParseErrorCode(error.error).replaceAll(/\B[A-Z]/g, " $&");
  throw new Refusal(`${file}:${lines.length}:${column} does not parse: ${problem.toLowerCase()}.`);
}

/** OpenCode fills its references in before it parses, so one may stand for a number or a whole section. */
export function fillInUnquoted(jsonc: string, valueOf: (reference: string) => string): string {
  return jsonc.replaceAll(STRING_COMMENT_OR_REFERENCE, (match, kind?: string) => (kind ? valueOf(match) : match));
}
