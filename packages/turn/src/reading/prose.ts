/** Only this much of a prompt or a reply is read. No order or report is longer, and the rest of a long text is material that was pasted in. */
export const READ_CHARACTERS = 20_000;
/** A longer sentence is pasted data. It is shortened, because several patterns are tried on each of its clauses. */
const SENTENCE_CHARACTERS = 1000;

const EXTENSIONS =
  "[cm]?[jt]sx?|jsonc?|jsonl|pyi?|rb|go|rs|java|kts?|swift|c|h|cc|cpp|hpp|cs|php|pl|lua|exs?|sh|bash|bat|ps1|sql|r|dart|" +
  "html?|s?css|vue|svelte|svg|xml|ya?ml|toml|ini|cfg|conf|properties|env|lock|mod|gradle|tf|proto|graphql|mdx?|rst|txt|[ct]sv|log|" +
  "tmp|bak|orig|dat|tex|scala|zig";
const WITH_EXTENSION = String.raw`[\p{L}\d_.~/@-]{0,200}[\p{L}\d_]\.(?:${EXTENSIONS})`;
const WELL_KNOWN = String.raw`(?:[\w.-]{1,60}/){0,8}(?:\.(?:\w{1,20}(?:ignore|rc)|env(?:\.(?:example|sample|local|test|development|production))?|editorconfig|git(?:attributes|keep|modules)|htaccess|[a-z]{1,10}-versions?)|(?:Make|Docker|Proc|Gem|Jenkins)file|CODEOWNERS)`;
const FILE_NAME = String.raw`(?<![\p{L}\d_:/.~@-])(?:${WITH_EXTENSION}|${WELL_KNOWN})(?![\p{L}\d_(/]|\.\w)`;
const MARKS = "[`\"'*]{0,3}";

/** Pattern sources: a file's name as prose has it, and a list of such names. */
export const FILE = `${MARKS}${FILE_NAME}${MARKS}`;
export const FILES = `${FILE}(?:(?:,? and |, | & )(?:an? )?${FILE}){0,30}`;

const FILE_NAMES = new RegExp(FILE_NAME, "giu");
/** Chinese, Japanese and Korean put no space between a file's name and the words beside it. A name with a space before it is whole. */
const UNSPACED_EDGE =
  /(?<=[ぁ-ヿ一-鿿가-힣])(?<![\s`"'/][ぁ-ヿ一-鿿가-힣]{1,8})(?=[a-z@]|\.(?:\w{1,20}ignore|env))|(?=[ぁ-ヿ一-鿿가-힣])(?<=\.[a-z\d]{1,20}|file)/gi;
const NAMED_LIKE_FILES = /^(?:(?:node|next|nuxt|vue|react|express|three|chart|d3)\.js|console\.log|process\.env)$/i;

/** Joins the parts of a pattern that ignores letter case. */
export function pattern(...parts: string[]): RegExp {
  return new RegExp(parts.join(""), "iu");
}

export function filesIn(text: string): string[] {
  const names = (text.replaceAll(UNSPACED_EDGE, " ").match(FILE_NAMES) ?? []).map((name) =>
    name.replace(/^(?:@|\.\/)/, ""),
  );
  return [...new Set(names)].filter((name) => !NAMED_LIKE_FILES.test(name));
}

/** The writer's own lines, without code blocks and quotations. */
export function ownLines(text: string): string[] {
  let open: string | undefined;
  return text.split(/\r?\n/).filter((line) => {
    const fence = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
    const wasInCode = open !== undefined;
    if (open === undefined) open = fence;
    else if (fence?.startsWith(open)) open = undefined;
    return !wasInCode && !fence && !/^\s*>/.test(line);
  });
}

export function endsInCodeBlock(text: string): boolean {
  return ownLines(`${text}\nend`).at(-1) !== "end";
}

/** The writer's own sentences, without list marks and bold type. */
export function sentencesOf(text: string): string[] {
  return ownLines(text.replaceAll("’", "'").replaceAll("**", ""))
    .map((line) => line.replace(/^\s*(?:[-*•#]+|\d+[.)])\s+/, "").replaceAll(/\s+/g, " "))
    .flatMap((line) => line.split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e|etc|vs)\.) /))
    .map((sentence) => withoutMiddle(sentence.trim()))
    .filter(Boolean);
}

function withoutMiddle(sentence: string): string {
  const half = SENTENCE_CHARACTERS / 2;
  return sentence.length > SENTENCE_CHARACTERS ? `${sentence.slice(0, half)} … ${sentence.slice(-half)}` : sentence;
}

/** Whether a path in the project is the file that someone called `name`, perhaps without its folders. */
export function isCalled(path: string, name: string): boolean {
  const [whole, typed] = [`/${path}`.toLowerCase(), `/${name}`.toLowerCase()];
  return whole.endsWith(typed) || typed.endsWith(whole);
}

/** Whether it stands in the text on its own, and not inside a longer word. */
export function hasWord(text: string, word: string): boolean {
  return new RegExp(`(?<!\\w)${RegExp.escape(word)}(?!\\w)`).test(text);
}
