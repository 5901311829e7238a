import { splitLines } from "../matching/lines.ts";
import { kindOfFile } from "./file-kinds.ts";
import { type Detector, doubtful, found } from "./wrapping.ts";

const FENCE = /^ {0,3}(```|~~~)[`~]*[^`~]{0,100}$/;
const BARE_FENCE = /^ {0,3}(```+|~~~+)\s*$/;
const INTRODUCTION = /^(\p{Lu}[^=;{}]{0,200}[:.!]|[#*`/ ]*[\w./-]+\.\w+[*`:]*)$/u;

/** A Markdown code fence around the file, or what is left of one. */
export const findFence: Detector = (text, { name, before }) => {
  if (!/```|~~~/.test(text) || FENCE.test(firstLineOf(before))) return undefined;
  const what = "a Markdown code fence";
  const lines = splitLines(text.trim());
  const fences = lines.filter((line) => FENCE.test(line)).length;
  const opens = FENCE.test(lines[0] ?? "");
  const closes = lines.length > 1 && BARE_FENCE.test(lines.at(-1) ?? "");
  const kind = kindOfFile(name);
  const isMarkdownFence = closes && /^`+(md|markdown)\s*$/.test(lines[0] ?? "");
  if (kind === "markdown") return isMarkdownFence ? doubtful(what) : undefined;
  if (kind === "text") return opens && closes && fences === 2 ? doubtful(what) : undefined;

  const inside = `${lines.slice(opens ? 1 : 0, closes ? -1 : undefined).join("\n")}\n`;
  // An even number of fences may be an example in a string or a comment.
  if ((opens && closes) || (opens && fences === 1)) return found(what, inside);
  if (closes && fences === 1) return found(what, kind === "code" ? inside : undefined);
  const isIntroduced = INTRODUCTION.test(lines[0] ?? "") && FENCE.test(lines.slice(1).find(Boolean) ?? "");
  return opens || (isIntroduced && kind === "code") ? doubtful(`${what}, with prose beside it`) : undefined;
};

const READ_HEADER = /^(?:<path>[^\n]*<\/path>\n)?(?:<type>file<\/type>\n)<content>\n/;
const READ_END = /\n\n?\(End of file - total \d+ lines\)\s{0,3}(?:<\/content>)?\s{0,3}$/;

/** What OpenCode's read tool puts around a whole file. */
export const findReadFrame: Detector = (text, { before }) => {
  if (READ_HEADER.test(before) || READ_END.test(before)) return undefined;
  const inside = text.replace(READ_HEADER, "").replace(READ_END, "\n");
  if (inside === text) return undefined;
  return found("the frame that the read tool puts around a file", inside.replace(/<\/content>\s{0,3}$/, ""));
};

const TAG_PAIR = /^<(content|code|file|file_content|source|text)(?: [^<>\n]*)?>\n?([^]*)<\/\1>$/;
const CDATA = /^<!\[CDATA\[\n?([^]*)\]\]>$/;
const TEMPLATE_TOKEN = String.raw`<[|｜][\w"▁]{1,40}[|｜]>`;
const CALL_CLOSER = String.raw`</(?:content|parameter|function|invoke|tool_call|arg_value|write_to_file)>`;
const LEADING_TOKEN = new RegExp(`^${TEMPLATE_TOKEN}`);
const TRAILING_MARKUP = new RegExp(String.raw`(?:(?:${TEMPLATE_TOKEN}|${CALL_CLOSER})\s{0,3}){1,6}$`);

/** Tags and chat template tokens that belong to the call. */
export const findCallMarkup: Detector = (text, { name, before }) => {
  if (!text.includes("<")) return undefined;
  const what = "markup of the tool call";
  const kind = kindOfFile(name);
  const isCode = kind === "code" || kind === "config";
  const whole = text.trim();
  const inside = CDATA.exec(whole)?.[1] ?? TAG_PAIR.exec(whole)?.[2];
  if (inside !== undefined) return isCode ? found(what, inside) : undefined;

  const tail = TRAILING_MARKUP.exec(whole.slice(-400))?.[0];
  if (!tail || before.trimEnd().endsWith(tail)) return undefined;
  const tag = /^<\/(\w+)/.exec(tail)?.[1];
  if (tag && text.includes(`<${tag}`)) return undefined;
  const body = whole.slice(0, -tail.length);
  // A model's own config names such tokens, as in `eos_token: <|im_end|>`.
  if (!tag && kind === "config" && /[:=-] *$/.test(body.slice(-20))) return undefined;
  return found(what, isCode ? body.replace(LEADING_TOKEN, "") : undefined);
};

const TRIPLE_QUOTED = /^("""|''')\n?([^]*)\1$/;

/** The whole file as one string literal. */
export const findQuotes: Detector = (text, { name }) => {
  const kind = kindOfFile(name);
  if (kind !== "code" && kind !== "config") return undefined;
  const what = "quotes around the whole file";
  const whole = text.trim();
  // In Python that is a module with only a docstring.
  const inside = /\.pyi?$/.test(name) ? undefined : TRIPLE_QUOTED.exec(whole)?.[2];
  if (inside !== undefined) return found(what, inside);
  if (!/^"(?!"")[^\n]*"$/.test(whole) || !/\\n|^"[{[]/.test(whole)) return undefined;
  const decoded = decodeJsonString(whole.slice(1, -1));
  return decoded === undefined ? undefined : found(what, decoded);
};

export function decodeJsonString(body: string): string | undefined {
  try {
    return JSON.parse(`"${body.replaceAll("\t", "\\t")}"`) as string;
  } catch {
    return undefined;
  }
}

function firstLineOf(text: string): string {
  return text.trimStart().split("\n", 1)[0] ?? "";
}
