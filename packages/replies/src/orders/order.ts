/** A prompt that plainly tells the agent to act on a file, which no reply can do without a tool. */
export interface Order {
  file: string;
  /** Whether the file exists once the order is carried out, if that is all it takes to tell. */
  leaves?: "present" | "absent";
}

/** An order stands at the start, so only this much is read. */
const CHARACTERS = 2000;
const VERBS =
  "create|write|delete|remove|add|append|change|copy|edit|fix|implement|make|move|rename|replace|run|set|sort|update";
const COMMAND = new RegExp(String.raw`(?:^|[.!]\s+|^in \S+, )(?:please,? |now,? )?(${VERBS})\b(.*)`, "im");
const FILE = /(?<![\w@:/.-])(?:[\w./-]*\w\.[a-z][a-z\d]{0,4}|\.[a-z]{3,})(?![\w(/]|\.\w)/;
/** Named like files. */
const NO_FILES = /\b(?:[A-Z]\w+\.js|(?:node|next|vue|react)\.js|\w+\.(?:com|org|net|io|dev)|console\.\w+|e\.g|i\.e)\b/g;
/** The user may want words or code to read. */
const WANTS_TEXT =
  /\?|```|\b(?:me|us|show|explain|describe|summar\w+|suggest|propose|review|plan|example|snippet|hypothetical\w*|reply|answer with|chat|don['’]t|do not|tools?)\b/i;
const WRITES_ABOUT = /^ (?:an?|the|some) (?!file\b)/i;
const WHOLE_FILE = /^ (?:(?:a|the) )?(?:new )?(?:file )?(?:named |called )?[`"']?$/i;

/** Reads English only, and gives nothing when in doubt. */
export function readOrder(prompt: string): Order | undefined {
  if (prompt.length > CHARACTERS || WANTS_TEXT.test(prompt)) return undefined;
  const text = prompt.trim().replace(NO_FILES, "");
  const [, typed, rest = ""] = COMMAND.exec(text) ?? [];
  const [file] = FILE.exec(text) ?? [];
  if (!typed || !file) return undefined;
  const verb = typed.toLowerCase();
  const isObject = rest.includes(file) && WHOLE_FILE.test(rest.slice(0, rest.indexOf(file)));
  // "Write a regex for parse.ts" may be answered in the reply.
  if (!isObject) return ["create", "write", "make"].includes(verb) && WRITES_ABOUT.test(rest) ? undefined : { file };
  if (verb === "create" || verb === "write") return { file, leaves: "present" };
  return verb === "delete" || verb === "remove" ? { file, leaves: "absent" } : { file };
}
