import { isDeepStrictEqual } from "node:util";
import { findPlaceholder } from "@aos/guard";
import { messageOf, type ToolAction, type ToolCall, type ToolResult } from "@aos/protocol";
import type { EditGuard as EditGuardPort, EditFindings, Mend, UnresolvedEdit } from "@aos/turn";
import { displayPath, realTarget } from "@aos/workspace";
import { watchCommand } from "./command-files.ts";
import { EditLedger } from "./edit-ledger.ts";
import { EditStep, type StepOptions } from "./edit-step.ts";
import type { FileLocks } from "./file-locks.ts";
import { Gatekeeper, type GatekeeperOptions, type ScreenedCall } from "./gatekeeper.ts";
import type { EditTarget } from "./pending-write.ts";
import { type PlacedObjection, screen } from "./screen.ts";
import { SeenFiles, type SeenVersions } from "./seen-files.ts";
import { LARGEST_EDITED_BYTES, readContent } from "./file-content.ts";
import { predictProblems } from "./syntax-watch.ts";

interface EditGuardOptions extends Omit<GatekeeperOptions & StepOptions, "seen" | "ledger"> {
  locks: FileLocks;
  /** Refuses a change that would break a file's syntax, for a model that could not mend it afterwards. */
  keepsSyntax?: boolean;
  /** What the session saw in its earlier turns. The guard keeps it up to date. */
  seenVersions: SeenVersions;
  /** Aborts when the turn ends. */
  signal: AbortSignal;
  /** Hears of a fault in the guard, which never fails a call. */
  onFault(error: unknown): void;
}

interface GuardedCall extends ScreenedCall {
  release?: () => void;
  step?: EditStep;
  noteOutput?: (output: string) => void;
}

const BREAKS_SYNTAX = "[aos] Not run: that change would break the syntax, so the file is as it was. Send it corrected.";
const BUSY = "[aos] Not run: another session is still writing to that file. Send the call again.";

/** Takes one turn's calls through the guards: mends or refuses them, keeps their files safe, and explains results. */
export class EditGuard implements EditGuardPort {
  readonly #options: EditGuardOptions & StepOptions;
  readonly #gatekeeper: Gatekeeper;
  readonly #calls = new Map<string, GuardedCall>();

  constructor(options: EditGuardOptions) {
    this.#options = { ...options, seen: new SeenFiles(options.seenVersions), ledger: new EditLedger() };
    this.#gatekeeper = new Gatekeeper(this.#options);
  }

  get editsFailed(): string[] {
    return this.#options.ledger.failed;
  }

  markRead(path: string, shown: string): void {
    this.#safely(() => this.#options.seen.read(realTarget(path), readContent(path), shown));
  }

  async preview(action: ToolAction): Promise<ToolAction> {
    const screening = await screen(action, this.#options).catch((error: unknown) => this.#options.onFault(error));
    return screening?.action ?? action;
  }

  async mend({ callId, action: sent, control }: ToolCall, reply: number): Promise<Mend | undefined> {
    const asSent = { action: sent, mends: [], objections: [], reply, sent, isRepeated: false };
    const screened = await this.#gatekeeper.screen(sent, reply).catch((error: unknown) => {
      this.#options.onFault(error);
      return asSent;
    });
    // A call that cannot be changed is judged as it will run.
    const cannotBeMended = control !== undefined && !isDeepStrictEqual(screened.action, sent);
    const call = cannotBeMended ? { ...asSent, isRepeated: screened.isRepeated } : screened;
    this.#calls.set(callId, call);
    return isDeepStrictEqual(call.action, sent) ? undefined : { action: call.action, repairs: call.mends };
  }

  check(callId: string): string | undefined {
    return this.#withCall(callId, (call) => {
      const targets = this.#targetsOf(call.action);
      const objections = this.#gatekeeper.objections(call, targets);
      // A refusal tells something of a file, so where that is private it waits until the user has approved the call.
      const mayTell = ({ path, objection }: PlacedObjection): boolean =>
        path === undefined ||
        ["no_such_file", "invented_folder"].includes(objection.kind) ||
        this.#options.mayRead(path);
      return objections.length > 0 && objections.every(mayTell) ? this.#refuse(call, objections, targets) : undefined;
    });
  }

  async before(callId: string): Promise<string | undefined> {
    const call = this.#calls.get(callId);
    if (!call) return undefined;
    const { locks, signal, project, seen, ledger } = this.#options;
    const { action, reply } = call;
    if (action.kind === "shell") call.noteOutput = this.#safely(() => watchCommand(action.command, project, seen));
    if (action.kind === "read") call.noteOutput = (output) => this.markRead(action.path, output);
    if (action.kind !== "edit") return undefined;

    const { held, release } = locks.request([...new Set(action.changes.map(({ path }) => realTarget(path)))], signal);
    call.release = release;
    const isHeld = await held;
    // The files may have changed while the call waited for the user, or for its turn.
    const targets = this.#targetsOf(action);
    const fail = (reason: string): string => {
      for (const target of targets) ledger.recordFailure("failed", target, target.found, reply);
      return reason;
    };
    if (!isHeld) return fail(BUSY);
    const objections = this.#safely(() => this.#gatekeeper.objections(call, targets)) ?? [];
    if (objections.length > 0) return this.#refuse(call, objections, targets);
    const problems = this.#options.keepsSyntax ? await predictProblems(targets, this.#options) : [];
    if (problems.length > 0) return fail(`${BREAKS_SYNTAX}\n${problems[0]}`);
    try {
      call.step = new EditStep(targets, { reply, isPatch: action.patch !== undefined }, this.#options);
      call.step.begin();
      return undefined;
    } catch (error) {
      return fail(`[aos] Not run: the file could not be copied for safety (${messageOf(error)}). Tell the user.`);
    }
  }

  review(callId: string, diff: string): string | undefined {
    return this.#withCall(callId, ({ step }) => step?.review(diff));
  }

  settle(callId: string, ok: boolean): void {
    this.#withCall(callId, ({ step }) => step?.settle(ok));
  }

  wroteNothing(callId: string, error = ""): boolean {
    return this.#withCall(callId, ({ step }) => step?.wroteNothing(error)) ?? false;
  }

  async after(callId: string, result: ToolResult): Promise<EditFindings> {
    const call = this.#calls.get(callId);
    if (!call) return {};
    this.forget(callId);
    if (result.ok || call.action.kind === "shell") this.#safely(() => call.noteOutput?.(result.output));
    const findings = (await call.step?.findings(result).catch((error) => this.#options.onFault(error))) ?? {};
    const note = this.#gatekeeper.ran(call, result.ok);
    // The note comes first, so that it is never taken for the end of a file.
    return note ? { ...findings, output: `${note}\n\n${findings.output ?? result.output}` } : findings;
  }

  forget(callId: string): void {
    this.#withCall(callId, ({ step }) => step?.abandon());
    this.#calls.get(callId)?.release?.();
    this.#calls.delete(callId);
  }

  leavesPlaceholder(before: string, after: string): boolean {
    const found = this.#safely(() => findPlaceholder(before, after));
    return found?.isSure === true && !this.#options.prompt.includes(found.line);
  }

  unresolved(): UnresolvedEdit[] {
    return this.#safely(() => this.#options.ledger.unresolved()) ?? [];
  }

  #targetsOf(action: ToolAction): EditTarget[] {
    return (action.kind === "edit" ? action.changes : []).map((change) => {
      const name = displayPath(this.#options.project, change.path);
      return {
        name,
        change,
        realPath: realTarget(change.path),
        found: readContent(change.path, LARGEST_EDITED_BYTES),
      };
    });
  }

  #refuse(call: GuardedCall, objections: PlacedObjection[], targets: EditTarget[]): string {
    const kind = objections.some(({ objection }) => objection.kind === "no_such_file") ? "missed" : "refused";
    for (const target of targets) this.#options.ledger.recordFailure(kind, target, target.found, call.reply);
    return this.#gatekeeper.refuse(call, objections);
  }

  #withCall<Result>(callId: string, use: (call: GuardedCall) => Result): Result | undefined {
    const call = this.#calls.get(callId);
    return call && this.#safely(() => use(call));
  }

  #safely<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.#options.onFault(error);
      return undefined;
    }
  }
}
