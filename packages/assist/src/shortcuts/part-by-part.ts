// Given several orders at once, a small model carries out one of them. So it gets them one at a time.
import { type AskModel, type AssistedReply, listed } from "@aos/protocol";
import { partsOf } from "@aos/turn";
import type { AssistOptions } from "../options.ts";
import { Rewriter } from "../rewriter.ts";
import { PartTask } from "./part-task.ts";
import { askNarrowly, closingReply, type NarrowWork, type Shortcuts } from "./whole-task.ts";

/** Keeps track, through a turn, of which parts of its task are done. */
export class PartByPart {
  readonly #options: AssistOptions;
  readonly #open: Set<PartTask>;

  /** Gives nothing for a task that is one change, has a better test of being done, or is not to be done whole. */
  static of(options: AssistOptions): PartByPart | undefined {
    const { invitesChange, wantsTestsPassing, wantsPause, oldName } = options.request();
    if (!invitesChange || wantsTestsPassing || wantsPause || oldName) return undefined;
    const tasks: PartTask[] = [];
    for (const part of partsOf(options.task)) tasks.push(new PartTask(part, tasks.at(-1), options));
    return tasks.length > 0 ? new PartByPart(options, tasks) : undefined;
  }

  private constructor(options: AssistOptions, tasks: PartTask[]) {
    this.#options = options;
    this.#open = new Set(tasks);
  }

  undone(): string[] {
    return this.#stillOpen().map(({ text }) => text);
  }

  shortcuts(): Shortcuts {
    const due = this.#stillOpen();
    const waiting = [...due];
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
        // The user may have denied the call, and said why. That is for the model to read.
        const wasStopped = latest && !latest.task.hasChanged() && !latest.work.summary(progress().filesEdited);
        if (latest && !wasStopped) this.#open.delete(latest.task);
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

  /** A change that the model has made with its tools counts for each open part in that file. */
  #stillOpen(): PartTask[] {
    return [...this.#open].filter((task) => !task.hasChanged());
  }
}
