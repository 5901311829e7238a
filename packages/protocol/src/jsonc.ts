import { parse, type ParseError, printParseErrorCode, visit } from "jsonc-parser";
import { Refusal } from "./refusal.ts";

/** Reads a config file as people save it: with comments, trailing commas or a BOM. An empty file gives `{}`. */
export function parseJsonc(bytes: Uint8Array, file: string): unknown {
  // In UTF-16, every other byte of JSON's punctuation is zero.
  if (bytes.subarray(0, 16).filter((byte) => byte === 0).length > 1) {
    throw new Refusal(`${file} does not parse: it is saved as UTF-16. Save it as UTF-8.`);
  }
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
  const token = text.slice(error.offset, error.offset + error.length);
  const problem = token.includes('"') ? undefined : lookAlikeIn(token);
  const code = printParseErrorCode(error.error).replaceAll(/\B[A-Z]/g, " $&");
  throw new Refusal(`${file}:${lines.length}:${column} does not parse: ${problem ?? code.toLowerCase()}.`);
}

/** Tells of the first key that stands twice in one object. JSON allows that, so the file is used all the same. */
export function repeatedKeyNotice(bytes: Uint8Array, file: string): string | undefined {
  const objects: Set<string>[] = [];
  let notice: string | undefined;
  visit(new TextDecoder().decode(bytes), {
    onObjectBegin: () => void objects.push(new Set()),
    onObjectEnd: () => void objects.pop(),
    onObjectProperty(key, _offset, _length, line) {
      if (objects.at(-1)?.has(key))
        notice ??= `${file}:${line + 1} sets "${key}" a second time, so the first is ignored.`;
      objects.at(-1)?.add(key);
    },
  });
  return notice;
}

/** Text that was copied from a web page holds characters that look like JSON's own. */
function lookAlikeIn(token: string): string | undefined {
  if (/[\u00A0\u2007\u202F]/.test(token)) return "it has a no-break space there, where a plain space belongs";
  if (/[\u2000-\u200D\u2060\u3000\uFEFF]/.test(token)) return "it has an invisible character there";
  return /[“”]/.test(token) ? "it has a curly quote there, where a straight one belongs" : undefined;
}
