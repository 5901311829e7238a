import { parseValue } from "../dialects/values.ts";
import { isRecord } from "../is-record.ts";

const JSON_FILE = /(?:json[c5]?|\.(?:webmanifest|ipynb|code-workspace|avsc|har|map|lock)|(?:^|\/)\.\w+rc)$/i;

/** The text of a JSON file whose content came as a value, as it does from a server that decodes whatever it can. */
export function jsonFileText(path: unknown, content: unknown): string | undefined {
  if (typeof path !== "string" || !JSON_FILE.test(path.trim())) return undefined;
  const isDocument = isRecord(content) || (Array.isArray(content) && !isLinesOfJson(content));
  return isDocument ? `${JSON.stringify(content, null, 2)}\n` : undefined;
}

/** A list of strings that join to a JSON document is ambiguous: it may be the file's value, or the file's lines. */
function isLinesOfJson(items: unknown[]): boolean {
  return items.every((item) => typeof item === "string") && typeof parseValue(items.join("\n")) === "object";
}
