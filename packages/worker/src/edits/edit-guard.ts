import { relative } from "node:path";
import {
  type FileChange,
  type MissReport,
  predictText,
  readAgentError,
  reportRepeat,
  reviewMatch,
  unifiedDiff,
} from "@aos/guard";
import PQueue from "p-queue";
import { EditLedger } from "./edit-ledger.ts";
import { explainFailure } from "./explain-failure.ts";
import { type Snapshot, takeSnapshot, textOf } from "./snapshot.ts";
import type { SyntaxChecker } from "./syntax-checker.ts";

interface Options {
  project: string;
  checker: SyntaxChecker;
  useProjectTypescript: boolean;
}

interface CallResult {
  ok: boolean;
  output: string;
}

interface Findings {
  /** The full text that the model gets in place of the agent's. */
  output?: string;
  /** What changed, for people. */
  diff?: string;
  /** The new syntax errors. */
  problems?: string[];
}

/** One file of a call that has not ended. */
interface Target {
  name: string;
  change: FileChange;
  /** The file as this call finds it. */
  found: Snapshot;
  /** The file as of its last syntax check. */
  checked: Snapshot;
  /** The check of the text that the call is expected to leave, which runs while the agent writes it. */
  ahead?: { before: string; after: string; problems: Promise<string[]> };
  refusal?: string;
}

const MOST_PROBLEMS = 10;

/** Watches one turn's edits: explains those that miss, and checks the syntax of those that land. Never rejects. */
export class EditGuard {
  readonly #options: Options;
  readonly #ledger = new EditLedger();
  /** In the order in which they began. */
  readonly #calls = new Map<string, Target[]>();
  /** Calls run side by side, but each must see what the one before it left. */
  readonly #queue = new PQueue({ concurrency: 1 });

  constructor(options: Options) {
    this.#options = options;
  }

  get filesEdited(): string[] {
    return this.#ledger.edited;
  }

  get editsFailed(): string[] {
    return this.#ledger.failed;
  }

  /** The call is approved and about to run. */
  async before(callId: string, changes: FileChange[]): Promise<void> {
    await this.#inOrder(async () => {
      const targets: Target[] = [];
      for (const change of changes) {
        const name = relative(this.#options.project, change.path);
        const found = await takeSnapshot(change.path);
        const target: Target = { name, change, found, checked: found };
        const [before, after] = [found, expectedAfter(target, true)].map((file) => file && textOf(file));
        if (before === undefined || after === undefined) this.#options.checker.warm(name, this.#typescriptFrom(change));
        else target.ahead = { before, after, problems: this.#check(target, before, after) };
        targets.push(target);
      }
      this.#calls.set(callId, targets);
    });
  }

  /** OpenCode is about to write `diff`. Gives a refusal for the model if that is not the edit that it asked for. */
  review(callId: string, diff: string): Promise<string | undefined> {
    return this.#inOrder(async () => {
      const target = this.#calls.get(callId)?.[0];
      const edit = target?.change.edits?.[0];
      if (!target || !edit) return undefined;
      const file = await takeSnapshot(target.change.path);
      const report = file.kind === "text" && reviewMatch({ name: target.name, text: file.text, edit, diff });
      if (report) target.refusal = this.#recordFailure(target, file, report);
      return target.refusal;
    });
  }

  async after(callId: string, result: CallResult): Promise<Findings> {
    return (await this.#inOrder(() => this.#finish(callId, result))) ?? {};
  }

  /** The call never ran. */
  forget(callId: string): void {
    void this.#inOrder(async () => this.#calls.delete(callId));
  }

  /** Files whose last edit failed and that have not changed since. */
  async unresolved(): Promise<string[]> {
    return (await this.#inOrder(() => this.#ledger.unresolved())) ?? [];
  }

  async #finish(callId: string, result: CallResult): Promise<Findings> {
    const reports: string[] = [];
    const problems: string[] = [];
    let diff = "";
    for (const target of this.#calls.get(callId) ?? []) {
      const { name, change, found, checked } = target;
      const sharers = [...this.#calls.values()].flat().filter((other) => other.change.path === change.path);
      // While a later call is at the file, the disk may hold its work or half of it. That call checks for both.
      const isLast = sharers.findLast((other) => other === target || !other.refusal) === target;
      const now = (isLast ? undefined : expectedAfter(target, result.ok)) ?? (await takeSnapshot(change.path));
      for (const other of sharers) Object.assign(other, { found: now, checked: isLast ? now : checked });

      if (result.ok) this.#ledger.recordSuccess(name, change);
      else reports.push(target.refusal ?? this.#explain(target, now, result.output) ?? "");

      const [foundText, checkedText, text] = [found, checked, now].map(textOf);
      if (text === undefined) continue;
      if (result.ok && foundText !== undefined) diff += unifiedDiff(name, foundText, text);
      if (!isLast || checkedText === undefined || checkedText === text) continue;
      problems.push(...(await this.#check(target, checkedText, text)));
    }
    this.#calls.delete(callId);

    const report = reports.filter(Boolean).join("\n\n");
    const output = problems.length > 0 ? `${report || result.output}\n\n${describeProblems(problems)}` : report;
    return {
      ...(output && { output }),
      ...(diff && { diff }),
      ...(problems.length > 0 && { problems: problems.slice(0, MOST_PROBLEMS) }),
    };
  }

  #check({ name, change, ahead }: Target, before: string, after: string): Promise<string[]> {
    if (ahead?.before === before && ahead.after === after) return ahead.problems;
    return this.#options.checker.check({ name, before, after, typescriptFrom: this.#typescriptFrom(change) });
  }

  #explain(target: Target, file: Snapshot, error: string): string | undefined {
    if (readAgentError(error).kind === "no_change") return undefined;
    return this.#recordFailure(target, file, explainFailure(error, target.name, target.change, file));
  }

  #recordFailure({ name, change }: Target, file: Snapshot, report: MissReport | undefined): string | undefined {
    if (report?.alreadyApplied) {
      this.#ledger.settle(name);
      return report.message;
    }
    const { isRepeat } = this.#ledger.recordFailure(name, change, file);
    return report && isRepeat ? reportRepeat(report.message) : report?.message;
  }

  #typescriptFrom({ path }: FileChange): string | undefined {
    return this.#options.useProjectTypescript ? path : undefined;
  }

  /** A fault in the guard must never fail an edit. */
  #inOrder<T>(step: () => Promise<T>): Promise<T | undefined> {
    return this.#queue.add(step).catch(() => undefined);
  }
}

function expectedAfter({ change, found }: Target, ok: boolean): Snapshot | undefined {
  if (!ok) return found;
  const text = predictText(textOf(found) ?? "", change);
  return text === undefined ? undefined : { kind: "text", text };
}

function describeProblems(problems: string[]): string {
  const rest = problems.length > MOST_PROBLEMS ? [`… and ${problems.length - MOST_PROBLEMS} more`] : [];
  return ["The saved file has new syntax errors. Fix them next:", ...problems.slice(0, MOST_PROBLEMS), ...rest].join(
    "\n",
  );
}
