import {
  type AskModel,
  type AssistedReply,
  type AssistedStep,
  type Assistant,
  listed,
  type PlainCall,
} from "@aos/protocol";
import { isCalled, type Objection } from "@aos/turn";
import { askForCommand, fileProgramOf } from "./commands/file-commands.ts";
import type { AssistOptions } from "./options.ts";
import { LEFT_OUT, PLAIN_TOOLS } from "./plain-tools.ts";
import { Rewriter } from "./rewriter.ts";
import { needsCommand } from "./targets.ts";
import { forcedTools, offeredTools } from "./tool-choice.ts";

const SYSTEM_PROMPT =
  "You are a coding agent. Use the tools to do the user's task in the project, then say briefly what you did.";

/** Gives the assistant of each run of one turn. `objection` is what the run's follow-up is about. */
export function createAssistant(options: AssistOptions): (objection: Objection | undefined) => Assistant {
  const rewriter = new Rewriter(options);
  return (objection) => new RunAssistant(options, rewriter, objection);
}

class RunAssistant implements Assistant {
  readonly plainTools = PLAIN_TOOLS;
  readonly #options: AssistOptions;
  readonly #rewriter: Rewriter;
  readonly #objection: Objection | undefined;
  #steps = 0;
  /** Set where the latest reply was all that the task asks for. Gives aos's closing line, if that reply had its effect. */
  #closingLine: ((filesEdited: string[]) => string | false) | undefined;

  constructor(options: AssistOptions, rewriter: Rewriter, objection: Objection | undefined) {
    this.#options = options;
    this.#rewriter = rewriter;
    this.#objection = objection;
  }

  async shortcut(ask: AskModel): Promise<AssistedReply | undefined> {
    const { isSmallModel, takesShortcuts, uses, progress } = this.#options;
    if (this.#options.isSteered()) return undefined;
    const { filesEdited, editsFailed } = progress();
    const closingLine = editsFailed.length === 0 && this.#closingLine?.(filesEdited);
    this.#closingLine = undefined;
    // Asked what it did, a small model as often denies it, or starts again.
    if (closingLine) return { text: `[aos] ${closingLine}`, calls: [] };
    const isAtStart = this.#steps === 0 && (!this.#objection || refutesWork(this.#objection));
    if (!isAtStart || !takesShortcuts || !isSmallModel || !uses("rewrite")) return undefined;
    const calls = await this.#askNarrowly(ask);
    if (calls.length === 0) return undefined;
    this.#steps++;
    return { calls };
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

  async #askNarrowly(ask: AskModel): Promise<PlainCall[]> {
    const { task, request, files } = this.#options;
    if (!this.#objection && fileProgramOf(request())) {
      const command = await askForCommand(task, request(), files, ask);
      if (!command) return [];
      const ran = `The model ran \`${String(command.call.arguments.command)}\`.`;
      if (!needsCommand(task)) this.#closingLine = (filesEdited) => command.hasWorked(filesEdited) && ran;
      return [command.call];
    }
    const { targets, calls = [] } = (await this.#rewriter.rewriteTargets(ask)) ?? {};
    if (targets?.isWholeTask) {
      this.#closingLine = (filesEdited) =>
        targets.names.every((name) => filesEdited.some((path) => isCalled(path, name))) &&
        `The model changed ${listed(filesEdited)}.`;
    }
    return calls;
  }

  /** A capable model keeps its way out, unless it has itself said or shown that a change is due. */
  #isCallDue(): boolean {
    const { isSmallModel, request } = this.#options;
    const objection = this.#objection;
    if (!objection) return isSmallModel && request().intent === "change";
    if (!("inaction" in objection))
      return isSmallModel && (refutesWork(objection) || ["edits_failed", "syntax_broken"].includes(objection.kind));
    return isSmallModel || ["only_claimed", "only_shown", "claimed"].includes(objection.inaction);
  }
}

/** A run of the check, or of the tests that were to pass, has shown the files to be wrong as they are now. */
function refutesWork(objection: Objection): boolean {
  return objection.kind === "tests_failed" ? objection.mayFix && !objection.isStale : objection.kind === "check_failed";
}
