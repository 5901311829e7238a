import type { AskModel, PlainCall } from "@aos/protocol";
import { isCalled, wantsAnswer } from "@aos/turn";
import { readOfPassage } from "./attachments/passage-read.ts";
import { fileAtRisk, isToBeEdited } from "./commands/discarding.ts";
import { pathOfNewFile, sourcesFor } from "./new-files.ts";
import type { AssistOptions } from "./options.ts";
import { BASH, callThatSaves, EDIT, READ, WRITE } from "./plain-tools.ts";
import { locate, locateAll } from "./project-files.ts";
import { type Goal, goalOf } from "./rewrite/goal.ts";
import { draftFile } from "./rewrite/new-file.ts";
import { applyIgnoringSpace } from "./rewrite/respace.ts";
import { doesHarm, isSound, type Job, type Means, rewrite } from "./rewrite/rewrite.ts";
import { type Targets, targetsOf, testedFile } from "./targets.ts";
import { termsIn } from "./terms.ts";

const TRIES = 5;
const MOST_SHORTCUTS = 3;

/** Has files rewritten in narrow requests, and remembers through a turn what it started from and what it saved. */
export class Rewriter {
  readonly #options: AssistOptions;
  /** Each file as the turn found it, and as this last saved it. */
  readonly #versions = new Map<string, { original: string; saved: string }>();
  /** The texts, commands and reads that were held back once. Sent again, they are meant. */
  readonly #heldBack = new Set<string>();
  #shortcuts = 0;
  #goal: Goal | undefined;

  constructor(options: AssistOptions) {
    this.#options = options;
  }

  async rewriteTargets(ask: AskModel): Promise<{ targets: Targets; calls: PlainCall[] } | undefined> {
    const { request, files } = this.#options;
    const targets = ++this.#shortcuts <= MOST_SHORTCUTS ? targetsOf(request(), this.#goalOfTask(), files) : undefined;
    if (!targets) return undefined;
    const calls: PlainCall[] = [];
    for (const name of targets.names) {
      const job = this.#jobFor(name);
      const call = job ? await this.#run(job, ask) : await this.#create(name, ask);
      if (call) calls.push(call);
    }
    return { targets, calls };
  }

  async revise({ name: tool, arguments: given }: PlainCall, ask: AskModel): Promise<PlainCall | undefined> {
    const { files, isSmallModel, progress } = this.#options;
    const { path, content, command, old_string: old, new_string: text } = given as Record<string, string | undefined>;
    if (isSmallModel && tool === BASH.name) return this.#holdBackCommand(command ?? "");
    if (isSmallModel && tool === READ.name && path !== undefined) return this.#narrowRead(path);
    if (path === undefined || (tool !== EDIT.name && tool !== WRITE.name)) return undefined;
    // A capable model that has read the report on its miss, and misses again, will not find the text by itself.
    if (!isSmallModel && (tool !== EDIT.name || progress().editsFailed.length === 0)) return undefined;
    const name = locate(path, files);
    if (!name && isSmallModel && content !== undefined) return this.#reviseNewFile(path, content, ask);
    const before = name && files.read(name);
    if (!name || !before || (isSmallModel && progress().filesEdited.includes(name))) return undefined;
    const parts = old ? before.split(old) : [];
    const after = content ?? (parts.length === 2 ? parts.join(text) : undefined);

    if (!isSmallModel) {
      const misses = parts.length === 1 && progress().editsFailed.includes(name) && !before.includes(text ?? "");
      return misses ? this.#run({ ...this.#blankJob(name, before), goal: missedEdit(old, text) }, ask) : undefined;
    }
    const job = { ...this.#blankJob(name, before), goal: this.#goalOfTask() };
    // Asked to do the task in a file that has nothing to do with it, a small model would oblige.
    const { named, edited } = this.#options.request().files;
    const isNamed = named.some((each) => isCalled(name, each));
    const sharesWords = !termsIn(`${name} ${before}`).isDisjointFrom(job.goal.landmarks);
    const isConcerned = isNamed || (sharesWords && locateAll(edited, files).length === 0);
    if (after !== undefined && (this.#heldBack.has(after) || (await isSound(after, job, files)))) return undefined;
    const respaced = parts.length === 1 ? applyIgnoringSpace(before, old ?? "", text ?? "") : undefined;
    if (respaced !== undefined && (await isSound(respaced, job, files))) {
      files.markRead(name, before);
      return { ...callThatSaves(name, before, respaced), repair: `Fitted the edit to the spacing of ${name}.` };
    }
    const better = isConcerned ? await this.#run(job, ask) : undefined;
    if (better || content === undefined || !doesHarm(content, job)) return better;
    this.#heldBack.add(content);
    const repair = `Showed the model ${name} in place of its write, which drops lines that the task does not concern.`;
    return { name: READ.name, arguments: { path: name }, repair };
  }

  async #create(name: string, ask: AskModel): Promise<PlainCall | undefined> {
    const { task, request, files } = this.#options;
    const path = files.exists(name) ? undefined : pathOfNewFile(name, task, files);
    const sources = sourcesFor(task, request(), files);
    return path && sources ? this.#draft(path, sources, ask) : undefined;
  }

  async #reviseNewFile(name: string, content: string, ask: AskModel): Promise<PlainCall | undefined> {
    const { task, request, files } = this.#options;
    if ((await files.newSyntaxErrors(name, "", content)).length === 0) return undefined;
    return this.#draft(name, sourcesFor(task, request(), files) ?? new Map(), ask);
  }

  async #draft(name: string, sources: Map<string, string>, ask: AskModel): Promise<PlainCall | undefined> {
    if (this.#options.request().wantsBrokenFile) return undefined;
    const text = await draftFile({ name, goal: this.#goalOfTask(), sources }, this.#means(ask));
    if (text === undefined) return undefined;
    return { ...callThatSaves(name, "", text), repair: `Asked the model for the text of ${name} alone.` };
  }

  #narrowRead(path: string): PlainCall | undefined {
    const { task, request, files } = this.#options;
    if (!wantsAnswer(request()) || this.#heldBack.has(path)) return undefined;
    this.#heldBack.add(path);
    return readOfPassage(path, task, files);
  }

  #holdBackCommand(command: string): PlainCall | undefined {
    const { task, request } = this.#options;
    const name = fileAtRisk(command, this.#options);
    if (!name) return undefined;
    // However often it is sent, deleting a file is no way to edit it.
    const mayBeMeant = !(/\brm /.test(command) && isToBeEdited(name, task, request()));
    if (mayBeMeant && this.#heldBack.has(command)) return undefined;
    this.#heldBack.add(command);
    const repair = `Showed the model ${name} in place of a command that discards it, which the task does not ask for.`;
    return { name: READ.name, arguments: { path: name }, repair };
  }

  /** Gives nothing for a new or empty file. */
  #jobFor(name: string): Job | undefined {
    const current = this.#options.files.read(name);
    if (!current) return undefined;
    // After a failed check, the file is made anew from what it was. A change by anyone else is kept.
    const version = this.#versions.get(name);
    return {
      ...this.#blankJob(name, version?.saved === current ? version.original : current),
      goal: this.#goalOfTask(),
    };
  }

  #blankJob(name: string, before: string): Omit<Job, "goal"> {
    return { name, before, rejected: this.#options.memory.saved.get(name) ?? new Set() };
  }

  async #run(job: Job, ask: AskModel): Promise<PlainCall | undefined> {
    const { files, memory } = this.#options;
    const { name, before } = job;
    const current = files.read(name) ?? "";
    // The guard then refuses the write if the file changes while the model works on it.
    files.markRead(name, current);
    const saved = await rewrite(job, this.#means(ask));
    if (saved === undefined) return undefined;
    this.#versions.set(name, { original: before, saved });
    memory.saved.set(name, new Set([...job.rejected, saved]));
    return { ...callThatSaves(name, current, saved), repair: `Asked the model for the new text of ${name} alone.` };
  }

  #means(ask: AskModel): Means {
    const { files, uses, memory, isSmallModel } = this.#options;
    return { ask, files, tries: isSmallModel && uses("resample") ? TRIES : 1, variants: memory.variants };
  }

  #goalOfTask(): Goal {
    const { task, request, files, earlier } = this.#options;
    this.#goal ??= {
      ...goalOf(task, request()),
      earlier,
      test: request().wantsTestsPassing ? testedFile(request(), files)?.test : undefined,
    };
    return this.#goal;
  }
}

function missedEdit(old = "", text = ""): Goal {
  const task = `Replace the passage that is most like\n${old}\nwith\n${text}\n`;
  return {
    task,
    terms: termsIn(old + text),
    landmarks: termsIn(old),
    kind: "other",
    values: [text.trim()],
    replaced: undefined,
    addsOneThing: false,
  };
}
