import type { AskModel, AssistedReply, AssistedStep, Assistant, PlainCall } from "@aos/protocol";
import type { Objection } from "@aos/turn";
import type { AssistOptions } from "./options.ts";
import { LEFT_OUT, PLAIN_TOOLS } from "./plain-tools.ts";
import { Rewriter } from "./rewriter.ts";
import { PartByPart, type UndonePart } from "./shortcuts/part-by-part.ts";
import { type Shortcuts, wholeTaskShortcuts } from "./shortcuts/whole-task.ts";
import { forcedTools, offeredTools } from "./tool-choice.ts";

const SYSTEM_PROMPT =
  "You are a coding agent. Use the tools to do the user's task in the project, then say briefly what you did.";

/** The help for one turn. */
export interface TurnAssistant {
  /** `objection` is what the run's follow-up is about. */
  forRun: (objection: Objection | undefined) => Assistant;
  /** The task's parts that were put to the model one by one, and have left no change. */
  undoneParts: () => UndonePart[];
}

export function createAssistant(options: AssistOptions): TurnAssistant {
  const rewriter = new Rewriter(options);
  let parts: PartByPart | undefined;

  function shortcutsFor(objection: Objection | undefined): Shortcuts | undefined {
    if (!options.isSmallModel || !options.uses("rewrite")) return undefined;
    const takesParts = options.uses("parts") && (options.takesShortcuts || options.partsLeft !== undefined);
    if (!objection && takesParts) parts ??= PartByPart.of(options);
    // Once parts are done, a rewrite for the whole task would do them again.
    if (parts) return !objection || objection.kind === "parts_undone" ? parts.shortcuts() : undefined;
    if (!options.takesShortcuts || (objection && !refutesWork(objection))) return undefined;
    return wholeTaskShortcuts(options, rewriter, { mayRunCommand: !objection });
  }

  return {
    forRun: (objection) => new RunAssistant(options, rewriter, objection, () => shortcutsFor(objection)),
    undoneParts: () => (options.isSteered() ? [] : (parts?.undone() ?? [])),
  };
}

class RunAssistant implements Assistant {
  readonly plainTools = PLAIN_TOOLS;
  readonly #options: AssistOptions;
  readonly #rewriter: Rewriter;
  readonly #objection: Objection | undefined;
  readonly #openShortcuts: () => Shortcuts | undefined;
  #shortcuts: Shortcuts | undefined;
  #steps = 0;

  constructor(
    options: AssistOptions,
    rewriter: Rewriter,
    objection: Objection | undefined,
    openShortcuts: () => Shortcuts | undefined,
  ) {
    this.#options = options;
    this.#rewriter = rewriter;
    this.#objection = objection;
    this.#openShortcuts = openShortcuts;
  }

  async shortcut(ask: AskModel): Promise<AssistedReply | undefined> {
    if (this.#options.isSteered()) return undefined;
    if (this.#steps === 0) this.#shortcuts = this.#openShortcuts();
    const reply = await this.#shortcuts?.next(ask);
    if (reply?.calls.length) this.#steps++;
    else this.#shortcuts = undefined;
    return reply;
  }

  nextStep(offered: string[]): AssistedStep {
    const { isSmallModel, uses, instructions } = this.#options;
    const forcesCall = this.#steps++ === 0 && uses("forced-call") && this.#isCallDue();
    if (!isSmallModel || !uses("plain-tools")) return { forcesCall };
    const lowerCased = new Set(offered.map((name) => name.toLowerCase()));
    const plain = offeredTools(this.#options).filter(({ name }) => lowerCased.has(name));
    const tools = [...plain, ...offered.filter((name) => !LEFT_OUT.has(name.toLowerCase()))];
    const systemPrompt = [SYSTEM_PROMPT, ...instructions()].join("\n\n");
    // The user's own tools have no plain form, and must stay within reach.
    const isHeld = forcesCall && tools.length === plain.length;
    return { forcesCall, forcedTools: isHeld ? forcedTools(plain, this.#options) : undefined, tools, systemPrompt };
  }

  revise(call: PlainCall, ask: AskModel): Promise<PlainCall | undefined> {
    const { uses, isSteered } = this.#options;
    return uses("rewrite") && !isSteered() ? this.#rewriter.revise(call, ask) : Promise.resolve(undefined);
  }

  /** A capable model keeps its way out, unless it has itself said or shown that a change is due. */
  #isCallDue(): boolean {
    const { isSmallModel, request } = this.#options;
    const objection = this.#objection;
    if (!objection) return isSmallModel && request().intent === "change";
    if (!("inaction" in objection))
      return (
        isSmallModel &&
        (refutesWork(objection) || ["edits_failed", "syntax_broken", "parts_undone"].includes(objection.kind))
      );
    return isSmallModel || ["only_claimed", "only_shown", "claimed"].includes(objection.inaction);
  }
}

/** A run of the check, or of the tests that were to pass, has shown the files to be wrong as they are now. */
function refutesWork(objection: Objection): boolean {
  return objection.kind === "tests_failed" ? objection.mayFix && !objection.isStale : objection.kind === "check_failed";
}
