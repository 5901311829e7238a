import {
  type AskModel,
  type AssistedReply,
  type AssistedStep,
  type Assistant,
  listed,
  type PlainCall,
  type ToolDefinition,
} from "@aos/protocol";
import { isCalled, type Objection, wantsAnswer } from "@aos/turn";
import { askForCommand, fileProgramOf, mayDiscardFiles } from "./file-commands.ts";
import type { AssistOptions } from "./options.ts";
import { BASH, EDIT, FILE_BASH, GREP, heldToPaths, LEFT_OUT, PLAIN_TOOLS, READ, WRITE } from "./plain-tools.ts";
import { Rewriter } from "./rewriter.ts";
import { needsCommand } from "./targets.ts";

const SYSTEM_PROMPT =
  "You are a coding agent. Use the tools to do the user's task in the project, then say briefly what you did.";
/** With more files than this, the map does not name them all, and the model needs a way to search. */
const FEW_FILES = 40;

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
  /** What the latest reply was to change, if that is all that the task asks for. */
  #due: string[] = [];

  constructor(options: AssistOptions, rewriter: Rewriter, objection: Objection | undefined) {
    this.#options = options;
    this.#rewriter = rewriter;
    this.#objection = objection;
  }

  async shortcut(ask: AskModel): Promise<AssistedReply | undefined> {
    const { isSmallModel, takesShortcuts, uses, progress } = this.#options;
    if (this.#options.isSteered()) return undefined;
    const due = this.#due.splice(0);
    const { filesEdited, editsFailed } = progress();
    const hasLanded = (name: string): boolean => filesEdited.some((path) => isCalled(path, name));
    if (due.length > 0 && due.every(hasLanded) && editsFailed.length === 0) {
      // Asked what it did, a small model as often denies it, or starts again.
      return { text: `[aos] The model changed ${listed(filesEdited)}.`, calls: [] };
    }
    const isAtStart = this.#steps === 0 && (!this.#objection || this.#objection.kind === "check_failed");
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
    const plain = this.#suitableTools().filter(({ name }) => offered.includes(name));
    const tools = [...plain, ...offered.filter((name) => !LEFT_OUT.has(name))];
    const systemPrompt = [SYSTEM_PROMPT, ...instructions()].join("\n\n");
    // The user's own tools have no plain form, and must stay within reach.
    const forcedTools = forcesCall && tools.length === plain.length ? this.#toolsThatAct(plain) : undefined;
    return { forcesCall, forcedTools, tools, systemPrompt };
  }

  revise(call: PlainCall, ask: AskModel): Promise<PlainCall | undefined> {
    const { uses, isSteered } = this.#options;
    return uses("rewrite") && !isSteered() ? this.#rewriter.revise(call, ask) : Promise.resolve(undefined);
  }

  async #askNarrowly(ask: AskModel): Promise<PlainCall[]> {
    const { task, request, files } = this.#options;
    const program = this.#objection ? undefined : fileProgramOf(request());
    if (program) {
      const call = await askForCommand(task, request(), files, ask);
      if (call && !needsCommand(task)) this.#due = request().files.named.slice(program === "cp" ? -1 : 0);
      return call ? [call] : [];
    }
    const { targets, calls = [] } = (await this.#rewriter.rewriteTargets(ask)) ?? {};
    if (targets?.isWholeTask) this.#due = [...targets.names];
    return calls;
  }

  /** A capable model keeps its way out, unless it has itself said or shown that a change is due. */
  #isCallDue(): boolean {
    const { isSmallModel, request } = this.#options;
    const objection = this.#objection;
    if (!objection) return isSmallModel && request().intent === "change";
    if (!("inaction" in objection))
      return isSmallModel && ["edits_failed", "syntax_broken", "check_failed"].includes(objection.kind);
    return isSmallModel || ["only_claimed", "only_shown", "claimed"].includes(objection.inaction);
  }

  #suitableTools(): ToolDefinition[] {
    const request = this.#options.request();
    const search = this.#options.files.list().names.length > FEW_FILES ? [GREP] : [];
    if (wantsAnswer(request))
      return request.files.named.length > 0 || request.forbidsChange ? [READ, GREP] : [READ, GREP, BASH];
    const bash = mayDiscardFiles(this.#options.task) ? FILE_BASH : BASH;
    return fileProgramOf(request) ? [bash] : [READ, WRITE, EDIT, bash, ...search];
  }

  /** Forced to call something, a small model reads a file that it has been shown, or one that it makes up. */
  #toolsThatAct(plain: ToolDefinition[]): ToolDefinition[] | undefined {
    const { request, files, uses } = this.#options;
    const { named, created } = request().files;
    const missing = created.filter((name) => !files.exists(name));
    const hasSeenFiles = uses("files") && named.length > 0;
    if (plain.includes(WRITE) && missing.length > 0 && hasSeenFiles) {
      const needsNothingElse = named.every((name) => missing.includes(name) || !files.exists(name));
      return [heldToPaths(WRITE, missing), ...(needsNothingElse ? [] : plain.filter(({ name }) => name === BASH.name))];
    }
    const { names, isComplete } = files.list();
    if (!isComplete || names.length === 0 || names.length > FEW_FILES) return undefined;
    return plain
      .filter((tool) => tool !== READ || !hasSeenFiles)
      .map((tool) => (tool === READ || tool === EDIT ? heldToPaths(tool, names) : tool));
  }
}
