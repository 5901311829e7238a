import { parse, type ParseError, printParseErrorCode } from "jsonc-parser";
import { Refusal } from "./refusal.ts";

/** Reads a config file as people save it: with comments, trailing commas or a BOM. An empty file gives `{}`. */
export function parseJsonc(bytes: Uint8Array, file: string): unknown {
  const text = new TextDecoder().decode(bytes);
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch {
    // The parser reports every fault but that of running out of stack.
    throw new Refusal(`${file} does not parse: it is nested too deeply.`);
  }
  const [error] = errors;
  if (!error) return value ?? {};
  const lines = text.slice(0, error.offset).split("\n");
  const column = (lines.at(-1) ?? "").length + 1;
  const problem = printParseErrorCode(error.error).replaceAll(/\B[A-Z]/g, " $&");
  throw new Refusal(`${file}:${lines.length}:${column} does not parse: ${problem.toLowerCase()}.`);
}
