import { kindOfFile } from "./file-kinds.ts";
import { type Detector, doubtful, type Wrapping, found } from "./wrapping.ts";
import { countOf, withoutLiterals } from "./literals.ts";

const WHAT = "HTML entities such as &amp; and &gt; in place of the characters";

const CHARACTERS: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const ENTITY = /&(?:(amp|lt|gt|quot|apos)|#0*(3[489]|6[02])|#x0*(2[267]|3[ceCE]));/g;
const ESCAPED_OPERATOR = /&amp;&amp;|[=-]&gt;|&[lg]t;=|2&gt;&amp;1/;
const COMMENT = /(?:^|\s)(?:\/\/|\/\*|\*|#(?!include)|--\s).*/gm;
const LONG_STRING = /("""|'''|`)[^]*?\1/g;

export function decodeEntities(text: string): string {
  return text.replace(ENTITY, (_, name?: string, decimal?: string, hex?: string) =>
    name ? (CHARACTERS[name] ?? "") : String.fromCodePoint(decimal ? Number(decimal) : Number(`0x${hex}`)),
  );
}

/** Whether no bare <, > or & is left, as in text that a program has escaped. */
function isWhollyEscaped(text: string): boolean {
  return !/[<>&]/.test(text.replace(ENTITY, ""));
}

export const findEntities: Detector = (text, { name, before }) => {
  if (countOf(ENTITY, text) === 0) return undefined;
  const kind = kindOfFile(name);
  if (kind === "markup") {
    const isEscapedPage = isWhollyEscaped(text) && text.trimStart().startsWith("&lt;");
    return isEscapedPage ? doubtful(WHAT) : undefined;
  }
  if (kind !== "code" && kind !== "config") return undefined;

  const codeOf = (source: string): string => withoutLiterals(source).replace(COMMENT, "");
  const code = codeOf(text);
  if (countOf(ENTITY, code) === 0 || countOf(ENTITY, codeOf(before)) > 0) return undefined;
  if (!isWhollyEscaped(text)) return ESCAPED_OPERATOR.test(code) ? doubtful(WHAT) : undefined;
  // A string of several lines may well be a piece of HTML. So may a value in a config file, which needs no quotes.
  const isOnlyInStrings = countOf(ENTITY, codeOf(text.replace(LONG_STRING, '""'))) === 0;
  const isSure = kind === "code" && !isOnlyInStrings && countOf(ENTITY, before) === 0;
  return found(WHAT, isSure ? decodeEntities(text) : undefined);
};

/** Between quotes and in a here-document, entities may be the very text that the command is to handle. */
export function findEntitiesInCommand(command: string): Wrapping | undefined {
  const total = countOf(ENTITY, command);
  if (total === 0) return undefined;
  const [head = ""] = command.split(/<<-?\s*['"]?\w/, 1);
  const unquoted = head.replace(/\\.|'[^']*'|"(?:[^"\\]|\\.)*"|(?:^|\s)#.*/g, " ");
  const loose = countOf(ENTITY, unquoted);
  if (loose === 0) return undefined;
  const isSure = loose === total && isWhollyEscaped(command) && !/&amp;(?:\w+|#\w+);/.test(command);
  return found(WHAT, isSure ? decodeEntities(command) : undefined);
}
