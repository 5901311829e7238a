import { parse as parseToml, TomlError } from "smol-toml";
import { parseAllDocuments, type YAMLError } from "yaml";
import type { FindProblems } from "./new-problems.ts";

/** Marks of Jinja, Helm, ERB and Maven. Such a file is only YAML or TOML once it is filled in. `${{` is plain text. */
const TEMPLATE = /(?<!\$)\{\{|\{%|\{#|<%|[:=] @[\w.]+@|= \$\{?\w/;

/** The parser's time grows with the square of a mapping's size. A file larger than this is a generated one. */
const LARGEST_YAML_CHARACTERS = 200_000;

/** Only the first error of each document, since the others follow from it. */
export const findYamlProblems: FindProblems = (text) => {
  if (text.length > LARGEST_YAML_CHARACTERS || TEMPLATE.test(text)) return [];
  return parseAllDocuments(text, { prettyErrors: false, merge: true }).flatMap(({ errors: [error] }) =>
    error && !isTolerated(error, text) ? [{ offset: error.pos[0], message: `${error.message}.` }] : [],
  );
};

/** Most parsers let a bracket or a quotation go on in a line that the standard wants indented further. */
function isTolerated({ message, pos }: YAMLError, text: string): boolean {
  const count = (mark: string): number => text.split(mark).length - 1;
  if (message.includes("sufficiently indented")) return count("[") === count("]") && count("{") === count("}");
  const quote = /^Missing closing (["'])/.exec(message)?.[1];
  if (quote) return text.slice(pos[0]).split(quote).length % 2 === 0;
  return message.startsWith("Comments must be separated");
}

export const findTomlProblems: FindProblems = (text) => {
  if (TEMPLATE.test(text)) return [];
  try {
    parseToml(text, { integersAsBigInt: "asNeeded" });
    return [];
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const lineStart = text.split("\n", error.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    const [summary = ""] = error.message.split("\n");
    return [{ offset: Math.min(text.length, lineStart + error.column - 1), message: `${summary}.` }];
  }
};
