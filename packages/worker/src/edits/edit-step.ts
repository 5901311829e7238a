import { describeRefusal, type MissReport, readAgentError, reportRepeat, reviewMatch, unifiedDiff } from "@aos/guard";
import type { ToolResult } from "@aos/protocol";
import type { EditFindings } from "@aos/turn";
import type { Backups } from "./backups.ts";
import type { EditLedger } from "./edit-ledger.ts";
import { explainFailure } from "./explain-failure.ts";
import type { GatekeeperOptions } from "./gatekeeper.ts";
import { PendingWrite, type EditTarget } from "./pending-write.ts";
import { type FileContent, readContent, textOf, versionOf } from "./file-content.ts";
import type { SyntaxChecker } from "./syntax-checker.ts";
import { reportProblems, watchSyntax } from "./syntax-watch.ts";

export interface StepOptions extends Pick<GatekeeperOptions, "project" | "seen" | "mayRead"> {
  backups: Backups;
  checker: SyntaxChecker;
  /** It is asked for each edit, since the mode may be narrowed in mid-turn. */
  usesProjectTypescript: () => boolean;
  ledger: EditLedger;
}

interface FileStep {
  write: PendingWrite;
  newProblems?: (after: string) => Promise<string[]>;
  /** The file as the call left it. */
  left?: FileContent;
}

/** One edit, write or patch, from when it holds its files until the model has its result. */
export class EditStep {
  readonly #files: FileStep[];
  readonly #call: { reply: number; isPatch: boolean };
  readonly #options: StepOptions;
  #refusal: string | undefined;
  #isOutdated = false;

  constructor(targets: EditTarget[], call: { reply: number; isPatch: boolean }, options: StepOptions) {
    this.#files = targets.map((target) => ({ write: new PendingWrite(target, options.backups) }));
    this.#call = call;
    this.#options = options;
  }

  /** Throws if a file cannot be written safely. */
  begin(): void {
    const { project, checker, usesProjectTypescript } = this.#options;
    for (const file of this.#files) {
      file.write.begin(project);
      file.newProblems = watchSyntax(file.write.target, checker, usesProjectTypescript);
    }
  }

  /**
   * OpenCode is about to write `diff`. Gives a refusal for the model if that is not the edit that it asked for, or would
   * undo a save since the call began.
   */
  review(diff: string): string | undefined {
    const targets = this.#files.map(({ write }) => write.target);
    const saved = targets.find(({ realPath, found }) => versionOf(readContent(realPath)) !== versionOf(found));
    this.#isOutdated = saved !== undefined;
    if (saved) return describeRefusal([{ name: saved.name, objection: { kind: "outdated" } }]);
    const [target] = targets;
    const edit = target?.change.edits?.[0];
    if (!target || !edit || this.#call.isPatch || target.found.kind !== "text") return undefined;
    const isPrivate = !this.#options.mayRead(target.change.path);
    const report = reviewMatch({ name: target.name, text: target.found.text, edit, diff, isPrivate });
    if (report) this.#refusal = this.#recordMiss(target, target.found, report);
    return this.#refusal;
  }

  /** The agent has let go of the files. */
  settle(ok: boolean): void {
    if (!ok) return this.abandon();
    const { ledger, seen } = this.#options;
    for (const file of this.#files) {
      const { realPath, change, found } = file.write.target;
      const source = this.#files.find(({ write }) => write.target.change.path === change.movedFrom)?.write.target;
      const left = (file.left = file.write.land(source?.found ?? found, this.#call.isPatch));
      ledger.recordSuccess(file.write.target, left, this.#call.reply);
      if (left.kind === "missing" || source) seen.forget(realPath);
      else if (change.content !== undefined) seen.sawWhole(realPath, left);
      else seen.edited(realPath, found, left, change.edits?.map(({ newText }) => newText).join("\n") ?? "");
    }
  }

  abandon(): void {
    for (const { write } of this.#files) write.abandon();
  }

  /** The user may save a file while the agent's own dialog asks about it, and that save is not the call's. */
  wroteNothing(error: string): boolean {
    if (!this.#call.isPatch) return !this.#files.some(({ write }) => write.mayHaveLanded());
    // Only the agent knows what a patch leaves, and one that fails may have written some of its files.
    return this.#isOutdated || readAgentError(error).kind === "declined";
  }

  async findings({ ok, output }: ToolResult): Promise<EditFindings> {
    const reports: string[] = [];
    const errors: string[] = [];
    let diff = "";
    for (const { write, newProblems, left = readContent(write.target.realPath) } of this.#files) {
      const [before, after] = [write.target.found, left].map(textOf);
      if (!ok) reports.push(this.#refusal ?? this.#explain(write.target, left, output) ?? "");
      if (!ok || before === undefined || after === undefined) continue;
      diff += unifiedDiff(write.target.name, before, after);
      errors.push(...((await newProblems?.(after)) ?? []));
    }
    if (!ok) return { output: reports.filter(Boolean).join("\n\n") || undefined };
    if (errors.length === 0) return { diff: diff || undefined };
    const { problems, report } = reportProblems(errors);
    return { output: `${output}\n\n${report}`, diff, problems };
  }

  #explain(target: EditTarget, file: FileContent, error: string): string | undefined {
    const report = explainFailure(error, target.name, target.change, file, !this.#options.mayRead(target.change.path));
    if (report) return this.#recordMiss(target, file, report);
    const kind = readAgentError(error).kind === "no_change" ? "changed_nothing" : "failed";
    this.#options.ledger.recordFailure(kind, target, file, this.#call.reply);
    return undefined;
  }

  #recordMiss(target: EditTarget, file: FileContent, { message, alreadyApplied }: MissReport): string {
    const { ledger } = this.#options;
    if (alreadyApplied) {
      ledger.recordAlreadyThere(target);
      return message;
    }
    const isRepeat = ledger.isRepeat(target, file);
    ledger.recordFailure("missed", target, file, this.#call.reply);
    return isRepeat ? reportRepeat(message) : message;
  }
}
