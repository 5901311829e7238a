import { filesIn, hasWord, type Part, readRequest, type UserRequest } from "@aos/turn";
import { searchProject } from "../attachments/search.ts";
import type { AssistOptions } from "../options.ts";
import { locateAll } from "../project-files.ts";
import { isAlreadySo } from "../rewrite/already-so.ts";
import { type Goal, goalOf } from "../rewrite/goal.ts";
import { targetsOf } from "../targets.ts";
import { termsIn, termsOfTask } from "../terms.ts";

const NAME = String.raw`\W?([\w./-]*[\w/])(?:\(\))?\W?`;
const KIND = "(?:(?:file|folder|function|method|class|constant|variable|key|field) )?";
const RENAME = new RegExp(
  String.raw`\b(?:rename|move) (?:the )?${KIND}${NAME} ${KIND}(?:in \S+ )?(?:in)?to ${NAME}(?: in |$)`,
  "i",
);
const ADDS = /^(?:add|append|insert|put)\b(?!(?: \S+){1,3} (?:file|folder|directory)\b)/i;
const IS_MORE_THAN_A_RENAME = /^(?:add|append|insert|remove|delete|mention|note)\b/i;

/** One part of a prompt, made into a task that can be understood without the others. */
export class PartTask {
  readonly #part: Part;
  readonly #previous: PartTask | undefined;
  readonly #whole: AssistOptions;
  #start: { goal: Goal; targets: string[]; lines: string[] } | undefined;

  constructor(part: Part, previous: PartTask | undefined, whole: AssistOptions) {
    this.#part = part;
    this.#previous = previous;
    this.#whole = whole;
  }

  get text(): string {
    return this.#part.text;
  }

  /** Words the task for the project as it is now, and notes the state of its files. */
  begin(): AssistOptions {
    const earlier = this.#part.refersBack ? this.#previous?.text : undefined;
    const sameRename = earlier && this.#sameRename(earlier);
    const file = filesIn(this.text).length === 0 ? this.#impliedFile() : undefined;
    const task = sameRename || (file ? `In ${file}, ${this.text}` : this.text);
    const request = readRequest(task, "change");
    const goal = goalOf(task, request);
    const targets = targetsOf(request, goal, this.#whole.files)?.names ?? ownFilesOf(request);
    this.#start = { goal, targets, lines: this.#linesOf(targets) };
    // A failed check does not tell which part was wrong, so no text counts as refuted.
    const memory = { ...this.#whole.memory, saved: new Map() };
    return { ...this.#whole, task, request: () => request, earlier: sameRename ? undefined : earlier, memory };
  }

  /** Whether its files differ from when it last began. */
  hasChanged(): boolean {
    return this.#start !== undefined && this.#linesOf(this.#start.targets).join("\n") !== this.#start.lines.join("\n");
  }

  /** Whether a line that has its words has come or gone since then. */
  wasTouched(): boolean {
    if (!this.#start) return false;
    const { goal, targets, lines } = this.#start;
    const changed = [...new Set(this.#linesOf(targets)).symmetricDifference(new Set(lines))];
    return changed.some((line) => targets.includes(line) || !termsIn(line).isDisjointFrom(goal.terms));
  }

  isAlreadySo(): boolean {
    const { goal, targets = [] } = this.#start ?? {};
    const holdsIn = (name: string): boolean => !!goal && isAlreadySo(this.#whole.files.read(name) ?? "", goal);
    return targets.length > 0 && targets.every(holdsIn);
  }

  /** A file's name counts as one of its lines, so that it shows when the file comes or goes. */
  #linesOf(targets: string[]): string[] {
    const { files, progress } = this.#whole;
    const names = (targets.length > 0 ? targets : progress().filesEdited).filter((name) => files.exists(name));
    return names.flatMap((name) => [name, ...(files.read(name) ?? "").split("\n")]);
  }

  #impliedFile(): string | undefined {
    const { files } = this.#whole;
    const previousTargets = (this.#previous && this.#previous.#start?.targets) ?? [];
    const candidates = locateAll([...this.#part.files, ...previousTargets], files);
    // Something new shares no word with the file that it goes into.
    if (ADDS.test(this.text)) return candidates[0];
    const terms = termsOfTask(this.text);
    const sharedWith = (text = ""): number => termsIn(text).intersection(terms).size;
    const most = Math.max(1, ...searchProject(this.text, files).map(({ text }) => sharedWith(text)));
    return candidates.find((name) => sharedWith(files.read(name)) >= most);
  }

  /** After a rename, "update b.js to match" means the same rename in that file. */
  #sameRename(earlier: string): string | undefined {
    const { files } = this.#whole;
    const [, from = "", to = ""] = RENAME.exec(earlier) ?? [];
    const [file, another] = locateAll(filesIn(this.text), files).filter((name) => name !== to);
    if (!from || !file || another || IS_MORE_THAN_A_RENAME.test(this.text)) return undefined;
    const destination = to.endsWith("/") ? to + from : to;
    return hasWord(files.read(file) ?? "", from)
      ? `In ${file}, replace \`${from}\` with \`${destination}\``
      : undefined;
  }
}

/** The later files that an order names are often only spoken of. */
function ownFilesOf({ files: { named, created, deleted } }: UserRequest): string[] {
  return [...named.slice(0, 1), ...created, ...deleted];
}
