// Given several orders at once, a small model carries out one of them. So it gets them one at a time.
import { type AskModel, type AssistedReply, listed } from "@aos/protocol";
import { filesIn, type Part, partsOf, readRequest } from "@aos/turn";
import { fileProgramOf } from "../commands/file-commands.ts";
import type { AssistOptions } from "../options.ts";
import { Rewriter } from "../rewriter.ts";
import { PartTask } from "./part-task.ts";
import { askNarrowly, closingReply, type NarrowWork, type Shortcuts } from "./whole-task.ts";

/** Also a path that aos does not know for a file's name. */
const REMOVES_A_PATH = /^(?:delete|remove|drop) (?:the )?\S+[./]\w+(?![\w(]| (?:from|in|entry|line|key)\b)/i;

/** `index` is its place among the task's parts. */
export interface UndonePart {
  index: number;
  text: string;
}

/** Keeps track, through a turn, of which parts of its task are done. */
export class PartByPart {
  readonly #options: AssistOptions;
  readonly #all: PartTask[];
  readonly #open: Set<PartTask>;
  /** The call for each of these had no effect. The user may have denied it, so it is not sent again. */
  readonly #stopped = new Set<PartTask>();

  /** Gives nothing for a task that is one change, has a better test of being done, or is not to be done whole. */
  static of(options: AssistOptions): PartByPart | undefined {
    const { invitesChange, wantsTestsPassing, wantsPause, oldName } = options.request();
    const parts = !invitesChange || wantsTestsPassing || wantsPause || oldName ? [] : partsOf(options.task);
    return parts.length > 0 && !parts.some((part) => mayLoseFile(part, parts))
      ? new PartByPart(options, parts)
      : undefined;
  }

  private constructor(options: AssistOptions, parts: Part[]) {
    this.#options = options;
    this.#all = [];
    for (const part of parts) this.#all.push(new PartTask(part, this.#all.at(-1), options));
    this.#open = new Set(this.#all.filter((_task, index) => options.partsLeft?.includes(index) ?? true));
  }

  undone(): UndonePart[] {
    return this.#stillOpen().map((task) => ({ index: this.#all.indexOf(task), text: task.text }));
  }

  shortcuts(): Shortcuts {
    const due = this.#stillOpen();
    const waiting = due.filter((task) => !this.#stopped.has(task));
    let latest: { task: PartTask; work: NarrowWork } | undefined;
    const { progress } = this.#options;

    const askForNext = async (ask: AskModel): Promise<AssistedReply | undefined> => {
      for (let task = waiting.shift(); task; task = waiting.shift()) {
        const options = task.begin();
        if (task.isAlreadySo()) this.#open.delete(task);
        const work = this.#open.has(task) && (await askNarrowly(options, new Rewriter(options), ask));
        if (!work) continue;
        latest = { task, work };
        return { calls: work.calls };
      }
      return undefined;
    };

    return {
      next: async (ask) => {
        // Why a call had no effect is for the model to read.
        const wasStopped = latest && !latest.task.hasChanged() && !latest.work.summary(progress().filesEdited);
        if (latest && wasStopped) this.#stopped.add(latest.task);
        else if (latest) this.#open.delete(latest.task);
        const reply = wasStopped ? undefined : await askForNext(ask);
        if (reply) return reply;
        // Another part's change to the same file must not count for one that is still open.
        for (const task of due) if (this.#open.has(task)) task.begin();
        if (wasStopped || !latest) return undefined;
        const { filesEdited } = progress();
        return closingReply(this.#options, `The model changed ${listed(filesEdited) || "only folders"}.`);
      },
    };
  }

  /** A change that the model has made with its tools counts for each open part whose words it has. */
  #stillOpen(): PartTask[] {
    return [...this.#open].filter((task) => !task.wasTouched());
  }
}

/** A file is deleted or moved only on words that leave no doubt, and deleted only if no other part needs it. */
function mayLoseFile(part: Part, parts: Part[]): boolean {
  const program = REMOVES_A_PATH.test(part.text) ? "rm" : fileProgramOf(readRequest(part.text, "change"));
  const isNeeded = parts.some(
    (other) => other !== part && filesIn(other.text).some((name) => part.files.includes(name)),
  );
  return (program === "rm" && isNeeded) || ((program === "rm" || program === "mv") && !part.isBeyondDoubt);
}
