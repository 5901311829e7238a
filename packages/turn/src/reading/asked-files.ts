// Which files the orders of a prompt say must exist, be gone or be edited afterwards.
import type { Order } from "./orders.ts";
import { FILE, FILES, filesIn, pattern } from "./prose.ts";

export interface AskedFiles {
  created: string[];
  deleted: string[];
  edited: string[];
  /** These must change if they exist, whatever else does: the source of a move, or a document beside the code. */
  alsoEdited: string[];
  /** These are to take something in, and must exist afterwards. */
  destinations: string[];
}

const A_FILE =
  "(?:(?:a|an|the|two|three|four|these|the following) )?(?:(?:new|empty|old|unused|\\w+) )?(?:(?:files?|script|module):? )?(?:named |called )?";
/** After "Create user.json", a noun such as "support" would show that no file is meant. */
const PHRASE_END = String.raw`(?=$|[.,;:!?)]| [(-]| (?:files?|with|that|which|for|and|then|so|here|please|(?:contain|hold|list|export|say|describ|explain|document|cover)ing)\b)`;
const WHOLE_OBJECT = pattern(`^${A_FILE}(${FILES})${PHRASE_END}`);
const OBJECT_IN_FOLDER = pattern(`^${A_FILE}(${FILES}) (?:in|under|at|to|next to|beside) `);
/** The other file of "Write a.js as SPEC.md describes" is only a source. */
const OBJECT_WITH_SOURCE = pattern(
  `^${A_FILE}(${FILES}) (?:as|according to|based on|by|following|from|implementing|like|per) `,
);
const DESTINATION = pattern(`\\b(?:to|into|as|in) ${A_FILE}(${FILE})${PHRASE_END}`);
const SECOND_OBJECT = pattern(`^${A_FILE}${FILE} (?:with|containing) .* and ${A_FILE}(${FILE}) (?:with|containing) `);
const NEW_FILE = pattern(`\\ba new (?:file|module),? (?:named |called )?(${FILE})`);
const NAMED_COPY = pattern(`^a (?:backup|copy) of .* (?:called|named|as) (${FILE})`);
const FILE_FOR_FOLDER = pattern(`^${A_FILE}(${FILE}) (?:to|in) (?:the )?(?:\\S+ (?:folder|directory)|\\S+/)[.!]?$`);
const PARTS = pattern(`\\binto (${FILES})`);
const NEW_TESTS = pattern(`\\btests? in (?=\\S*(?:test|spec))(${FILE})`);
/** From here on a sentence describes, as in "a script that writes to out.csv" and "tests for the parser in a.ts". */
const DESCRIPTION =
  /(?<!just|only|all|of) (?:that|which|so|when|if|like|such as|e\.g\.|(?:for|of|about) (?:\S+ ){1,4}in) .*/i;
const SOURCE_AND_DESTINATION = pattern(`^${A_FILE}(${FILE}) (?:to|as|into) ${A_FILE}(${FILE})`);
const EDITED_OBJECT = pattern(`^(?:both )?(${FILES})`);
const OPENING_PLACE = pattern(`^in (?:both )?(${FILES})`);
const CLOSING_PLACE = pattern(`\\b(?:in|to) (?:both )?(${FILES})[.!]?$`);
/** The file of "Implement what is described in SPEC.md" is to be read. */
const REFERENCE = pattern(
  String.raw`(?:\b(?:described|specified|documented|outlined|explained|laid out|reported|requested|mentioned|written|given|shown|according) (?:in|to)|`,
  String.raw`\b(?:listed|defined|spec|plan|design|steps|proposal|requirements) in(?= \S+\.(?:md|rst|txt)\b)) (?:the readme|${FILES})`,
);
const RECEIVER = pattern(`\\b(?:to|into) ${A_FILE}(${FILE})${PHRASE_END}`);
const SOURCE_OF_MOVE = pattern(`^(?:\\S+ ){1,5}?(?:from|out of|in) (${FILE}) (?:to|into) ${A_FILE}${FILE}`);
/** People name these without their extension. */
const DOCUMENTS: [string, RegExp][] = ["README", "CHANGELOG"].map((name) => [
  `${name}.md`,
  pattern(
    String.raw`(?:^(?:add|update) |\b(?:and|then) (?:also )?(?:add|document|list|mention|note|record) )(?:[^.;]*? )?(?:in|to) the ${name}(?=[.?!]*$|,| and )|`,
    String.raw`^update (?:[\w ,]*(?:,| and) )?the ${name}(?=[.?!]*$|,| (?:and|accordingly|to|too|with)\b)|^add an? ${name} (?:entry|line|note)\b`,
  ),
]);
const ONLY_MENTIONS =
  /\b(?:match\w*|from|that|which|links?|like|examples?|I|we|when|(?:script|action|workflow|hook|job) to)\b.*\b(?:readme|changelog)\b/i;
/** A library such as Plotly.js, or a file that the program is to write when it runs. */
const NO_PRODUCT = /^[A-Z]\w*\.js$|\.log$/;
const UNDOES_A_FILE = /^(?:delete|remove|rename|move|clean)$/;
const EARLIER_FILE = /^(?:it|them|both|up|th(?:e|at) (?:\w+ )?files?)\b(?! \S+\.\w)/i;

export function askedFiles(orders: Order[]): AskedFiles {
  const [created, deleted, edited] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const order of orders) {
    // "Create a.txt, print it, and delete it" leaves nothing behind.
    if (UNDOES_A_FILE.test(order.verb) && EARLIER_FILE.test(order.rest)) created.clear();
    for (const name of createdBy(order)) created.add(name);
    for (const name of deletedBy(order)) deleted.add(name);
    for (const name of editedBy(order)) edited.add(name);
  }
  return {
    created: [...created.difference(deleted)],
    deleted: [...deleted.difference(created)],
    edited: [...edited.difference(created).difference(deleted)],
    alsoEdited: [...new Set(orders.flatMap(alsoEditedBy)).difference(deleted)],
    destinations: [...new Set(orders.flatMap(destinationsOf)).difference(deleted)],
  };
}

function createdBy({ verb, rest }: Order): string[] {
  const head = rest.replace(DESCRIPTION, "");
  switch (verb) {
    case "create":
    case "write":
      return found(head, WHOLE_OBJECT, OBJECT_IN_FOLDER, OBJECT_WITH_SOURCE, DESTINATION, SECOND_OBJECT);
    case "make":
      // "Make a.js and b.js faster" makes no file.
      return /^an? /i.test(head) ? found(head, WHOLE_OBJECT, NAMED_COPY) : [];
    case "implement":
      return found(head, OBJECT_WITH_SOURCE).filter((name) => !NO_PRODUCT.test(name));
    case "generate":
    case "save":
    case "put":
      return found(head, WHOLE_OBJECT, DESTINATION);
    case "add":
      return found(head, WHOLE_OBJECT, NEW_FILE, NEW_TESTS, FILE_FOR_FOLDER);
    case "rename":
    case "move":
    case "copy":
    case "duplicate":
      return [...found(head, SOURCE_AND_DESTINATION).slice(1), ...found(head, NEW_FILE)];
    case "split":
      return found(head, PARTS);
    default:
      return found(head, NEW_FILE);
  }
}

function deletedBy({ verb, rest }: Order): string[] {
  if (verb === "delete" || verb === "remove" || verb === "get rid of") return found(rest, WHOLE_OBJECT);
  return verb === "rename" || verb === "move" ? found(rest, SOURCE_AND_DESTINATION).slice(0, -1) : [];
}

function editedBy(order: Order): string[] {
  const { verb, rest } = order;
  const sentence = order.sentence.replace(REFERENCE, "");
  const objects = /^(?:edit|update|modify|change|rewrite)$/.test(verb) ? found(rest, EDITED_OBJECT) : [];
  // In "Add tests for the parser in a.ts", that file is only spoken of.
  const isSubject = /^(?:add|write|create|generate)$/.test(verb) && DESCRIPTION.test(rest);
  const places = isSubject
    ? found(sentence, OPENING_PLACE)
    : [...objects, ...found(sentence, OPENING_PLACE, CLOSING_PLACE)];
  return places.filter((name) => verb !== "implement" || !/\.(?:md|rst|txt)$/.test(name));
}

function alsoEditedBy({ verb, rest, sentence }: Order): string[] {
  const words = `${verb} ${rest}`.replace(REFERENCE, "");
  const documents = DOCUMENTS.filter(([, wording]) => wording.test(words) && !ONLY_MENTIONS.test(sentence)).map(
    ([name]) => name,
  );
  return verb === "move" ? [...found(rest, SOURCE_OF_MOVE), ...documents] : documents;
}

function destinationsOf({ verb, rest }: Order): string[] {
  if (!/^(?:move|convert|extract|port|translate|merge|combine)$/.test(verb)) return [];
  return found(rest.replace(DESCRIPTION, ""), RECEIVER).filter((name) => !NO_PRODUCT.test(name));
}

function found(text: string, ...shapes: RegExp[]): string[] {
  return shapes.flatMap((shape) => filesIn(` ${shape.exec(text)?.slice(1).join(" ") ?? ""}`));
}
