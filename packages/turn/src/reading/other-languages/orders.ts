// Beyond English, only a plain order about a named file is known. It is put as the English order that it stands for.
import { phrases } from "@aos/replies";
import type { Order } from "../orders.ts";
import { filesIn } from "../prose.ts";
import { type Verb, VERBS, type Wordings } from "./verbs.ts";

/** What may come before an imperative: a word of courtesy, or the place of the change. */
const LEAD_IN =
  /^(?:(?:por favor|per favore|s'il (?:te|vous) plaît|bitte|пожалуйста|ahora|agora|maintenant|ora|jetzt|теперь),? )?(?:(?:en|em|no|dans|in|nel|в) (?:\S+ ){0,2}?◆,? )?/;
/** "Could you" and "we need to", which an infinitive follows. */
const POLITE_OPENING =
  /^(?:por favor,? )?¿?(?:(?:me )?(?:puedes|podrías)|(?:você )?(?:pode|poderia)|(?:peux|pourrais)-tu|(?:pouvez|pourriez)-vous|(?:est-ce que )?tu peux|puoi|potresti|(?:ты )?можешь(?: ли ты)?|можете|hay que|necesito|precisa|preciso|il faut|merci de|veuillez|bisogna|надо|нужно) (?:(?:por favor|per favore|пожалуйста),? )?/;
/** A request in the form of a question, whatever its verb. */
const MAY_ASK_FOR_WORK =
  /^(?:me |você )?(?:haces|d[aá](?:ria)? pra)|帮我|[てで](?:くれ|もらえ|いただけ)|줄래|줄 수|주실|주시겠/;
/** After these, the German verb comes last. */
const GERMAN_OPENING = /^(?:(?:kannst|könntest) du|(?:können|könnten) sie|bitte) /;
const CHINESE_OPENING = /^(?:你?(?:能不能|能否|能|可以)(?=[帮幫把给給])|[请請]|麻[烦煩]你?|[帮幫][我忙]| )*/;
const CHINESE_OBJECT_FIRST = /^(?:[把将將在往向从從]|[给給](?!我))/;
/** 了 and 的 after a verb tell of what has happened. */
const CHINESE_STATEMENT = /^(?:了|[过過]|的|[后後时時]|日志|记录|历史)/;
/** So do these before it, and 会 tells of what a program does. */
const CHINESE_NARRATION = /已|[会會被刚剛]|(?<![帮幫给給])我/;
const REQUEST_ENDING =
  /^(?:[てで](?:ください|下さい|ほしい|くれ(?:る|ますか)?|(?:もらえ|いただけ)(?:る|ますか|ませんか))?| ?(?:줘요?|주세요|줄래요?|주실래요|주시겠어요|(?:줄|주실) 수 있(?:어|나)요?)?)[。.!！?？]*$/;

/** The change is forbidden, has a condition, or is only to be shown or discussed. */
const HOLDS_BACK = [
  phrases(`no (?:l[oa]s? )?(?:cambies|modifiques|edites|toques|escribas|guardes|apliques|hagas), sin, si, muéstrame, dime, cómo,
    não, sem, se (?:for|houver|necess\\S+|serve|ci|c'è), caso, mostr[ae], mostrami, diga, dimmi,
    ne, n'\\S+, sans, s'il(?! (?:te|vous)), montre[rz]?, dis-moi, me dire,
    non, senza, eventuali,
    nicht, nichts, ohne, falls, wenn, zeige?,
    не, без, если, покажи(?:те)?,
    expl[ií][cq]\\S+, spiega\\S*, erklär\\S*, объясни\\S*,
    chat, plano?, piano, план, чате, respuesta, resposta, réponse, risposta, antwort, ответе`),
  /不要|不用|先不|[别別]|如果|如有|若|是否|怎[样樣]|如何|[么麼]|有没有|几|哪|解[释釋]|讲|找|总结|暂存|说明一下|[计計][划劃]|方案|建[议議]|告[诉訴]我|[给給]我看|回[复答覆]/,
  /ないで|せず|場合|れば|もし|なら|方法|教えて|説明して|見せて|チャット|計画|案を|지 ?마|말고|않고|[으다하]면|경우|방법|알려|설명해|표로|보여|채팅|계획/,
];

/** "Modifier keys are set in keys.js" is not French. */
const ENGLISH = phrases("the, is, are, and, of, this, that, you");
/** "Don't run the tests" holds back no change. */
const TESTS = /\b(?:tests?|testes?)\b|тест|测试|テスト|테스트/;
/** Stands for files that cannot be told, so that none is required to go. */
export const SOME_FILES = "some files";
/** The first of two files is a place or a destination, and no source. */
const PLACE_FIRST = /^(?:en|em|no|dans|in|nel|в) |◆ ?に.*◆/;
const QUOTATION = /"[^"]*"|`[^`]*`|[“„«「][^”“»」]*[”“»」]/g;

/** The order is about the text in a file. */
const INSIDE_FILE = [
  /(?:^| )(?:del?|d[oa]|du|dans|dal?|nel|aus|von|из|en|em|no|in|в)(?: \S+){0,2} ◆/,
  /◆ ?(?:文件|ファイル|파일)? ?(?:[里裡中内內的の]|から|에서|의)/,
];
/** Articles, particles, words of courtesy, and the words for "file", "new", "named", "and" and "to". */
const FILLERS = [
  phrases(`el, l[oae]s?, una?, une, uma?, os?, as?, il, i, die, eine, sie, du,
    archivos?, ficheros?, arquivos?, fichiers?, file, datei(?:en)?, файлы?,
    nuevo, novo, nouveau, nuovo, neue, новый, llamado, chamado, nommé, appelé, chiamato, namens,
    por favor, per favore, bitte, пожалуйста, y, e, et, und, и, como, para, en, vers, in, zu, nach, um, в`),
  /文件|檔案|一下|一?[个個]|[这這]|名[为為]|新的|[把将將和为為成到吗嗎]|という|新し[いく]|ファイル|[をとに]|파일|하나|으로|[을를와과로]|[\s\p{P}]/u,
].map((words) => new RegExp(words, `${words.flags}g`));

export function foreignOrdersIn(lines: string[]): Order[] {
  const sentences = lines.flatMap((line) => line.split(/(?<=[。！？])/));
  const orders = sentences.flatMap(orderIn);
  const holdsBack = (sentence: string): boolean => {
    const words = sentence.toLowerCase().replaceAll(QUOTATION, "");
    const isOrder = orders.some((order) => order.sentence === sentence);
    if (!isOrder && /[?？]$/.test(sentence)) return true;
    return (isOrder || !TESTS.test(words)) && HOLDS_BACK.some((form) => form.test(words));
  };
  if (orders.length === 0 || sentences.some(holdsBack)) return [];
  // A sentence that was not understood may have to come before a file goes, or may take a new one away again.
  const isUnsure = ({ rest }: Order): boolean => sentences.length > 1 && rest !== "";
  return orders.map((order) => (isUnsure(order) ? { ...order, rest: SOME_FILES } : order));
}

export function isForeignRequest(question: string): boolean {
  const text = question.toLowerCase().replace(/^¿/, "");
  return [POLITE_OPENING, GERMAN_OPENING, MAY_ASK_FOR_WORK].some((form) => form.test(text));
}

export function hasForeignRemoval(prompt: string): boolean {
  return Object.values(VERBS.remove).some((form) => form.test(prompt.toLowerCase()));
}

function orderIn(sentence: string): Order[] {
  const names = filesIn(sentence);
  if (names.length === 0) return [];
  const withMark = (text: string, name: string): string => text.replaceAll(name, "◆");
  const marked = names.toSorted((a, b) => b.length - a.length).reduce(withMark, sentence);
  const text = marked
    .toLowerCase()
    .replaceAll(/[`"'@]*(?:\.\/)?◆[`"']*/g, "◆")
    .replaceAll(QUOTATION, "x");
  if (/^[ -~◆]*$/.test(text) && ENGLISH.test(text)) return [];
  for (const [verb, wordings] of Object.entries(VERBS) as [Verb, Wordings][]) {
    const sides =
      aroundWord(text, wordings) ?? aroundChineseVerb(text, wordings) ?? beforeRequestEnding(text, wordings);
    if (sides) return inEnglish(verb, sides, names).map((order) => ({ ...order, sentence }));
  }
  return [];
}

/** What stands before and after the verb of an order, with ◆ for each file. */
type Sides = [before: string, after: string];

function aroundWord(text: string, { words }: Wordings): Sides | undefined {
  const sides = splitAt(words, text.replace(POLITE_OPENING, ""));
  if (!sides) return undefined;
  const [before, after] = sides;
  if (GERMAN_OPENING.test(before) && /^[.!?]*$/.test(after)) return [before.replace(GERMAN_OPENING, ""), ""];
  const isQuestion = text.endsWith("?") && !POLITE_OPENING.test(text);
  return !isQuestion && before.replace(LEAD_IN, "") === "" ? sides : undefined;
}

function aroundChineseVerb(text: string, { chinese }: Wordings): Sides | undefined {
  const order = text.replace(CHINESE_OPENING, "");
  const sides = /\p{sc=Hiragana}/u.test(text) ? undefined : splitAt(chinese, order);
  if (!sides || (order === text && /[吗嗎呢?？]/.test(text))) return undefined;
  const [before, after] = sides;
  const isInPlace = before === "" || (CHINESE_OBJECT_FIRST.test(before) && !CHINESE_NARRATION.test(before));
  return isInPlace && !CHINESE_STATEMENT.test(after) ? sides : undefined;
}

/** Japanese and Korean put the verb last. */
function beforeRequestEnding(text: string, { stems }: Wordings): Sides | undefined {
  const [before, after = ""] = splitAt(stems, text) ?? [];
  return before !== undefined && REQUEST_ENDING.test(after) ? [before, ""] : undefined;
}

function splitAt(verb: RegExp, text: string): Sides | undefined {
  const found = verb.exec(text);
  return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : undefined;
}

/** A file is taken to be created, deleted or moved only where the order says little else. */
function inEnglish(verb: Verb, sides: Sides, names: string[]): Omit<Order, "sentence">[] {
  if (verb === "add" || verb === "change") return [{ verb, rest: "" }];
  const isInside = INSIDE_FILE.some((form) => form.test(sides.join(" ")));
  const [before = "", after = ""] = sides.map((side) => FILLERS.reduce((rest, form) => rest.replace(form, ""), side));
  if (verb === "create") {
    // "Create a summary of a.md" may be answered in the reply.
    const name =
      after.startsWith("◆") && !before.includes("◆") ? names[0] : after === "" && before.endsWith("◆") && names.at(-1);
    return name && !isInside ? [{ verb, rest: name }] : [];
  }
  const namesOnlyFiles = /^◆+$/.test(before + after);
  // The "in" of "Benenne a.js in b.js um" leads to the new name.
  const isPair = namesOnlyFiles && names.length === 2 && !PLACE_FIRST.test(sides[0]);
  if (verb !== "remove" && isPair) return [{ verb, rest: names.join(" to ") }];
  if (isInside) return [{ verb: verb === "remove" ? verb : "change", rest: "" }];
  return [{ verb, rest: verb === "remove" && namesOnlyFiles ? names.join(" and ") : SOME_FILES }];
}
