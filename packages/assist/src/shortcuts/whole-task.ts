import { type AskModel, type AssistedReply, listed, type PlainCall } from "@aos/protocol";
import { isCalled } from "@aos/turn";
import { askForCommand, fileProgramOf } from "../commands/file-commands.ts";
import type { AssistOptions } from "../options.ts";
import type { Rewriter } from "../rewriter.ts";
import { needsCommand } from "../targets.ts";

/** The replies of a run that narrow requests give. Once there is none, the model goes on with its tools. */
export interface Shortcuts {
  next(ask: AskModel): Promise<AssistedReply | undefined>;
}

/** The calls that narrow requests gave for a task. */
export interface NarrowWork {
  calls: PlainCall[];
  /** Once they have run, says what was done, if that is all that the task asks for. */
  summary(filesEdited: string[]): string | undefined;
}

export function wholeTaskShortcuts(
  options: AssistOptions,
  rewriter: Rewriter,
  { mayRunCommand }: { mayRunCommand: boolean },
): Shortcuts {
  let work: NarrowWork | undefined;
  return {
    async next(ask) {
      if (work) return closingReply(options, work.summary(options.progress().filesEdited));
      work = await askNarrowly(options, rewriter, ask, mayRunCommand);
      return work && { calls: work.calls };
    },
  };
}

/** Asked what it did, a small model as often denies it, or starts again. So aos says it. */
export function closingReply(
  { task, progress }: AssistOptions,
  summary: string | undefined,
): AssistedReply | undefined {
  const isFinished = summary !== undefined && progress().editsFailed.length === 0 && !needsCommand(task);
  return isFinished ? { text: `[aos] ${summary}`, calls: [] } : undefined;
}

export async function askNarrowly(
  { task, request, files }: AssistOptions,
  rewriter: Rewriter,
  ask: AskModel,
  mayRunCommand = true,
): Promise<NarrowWork | undefined> {
  if (mayRunCommand && fileProgramOf(request())) {
    const command = await askForCommand(task, request(), files, ask);
    if (!command) return undefined;
    const ran = `The model ran \`${String(command.call.arguments.command)}\`.`;
    return { calls: [command.call], summary: (filesEdited) => (command.hasWorked(filesEdited) ? ran : undefined) };
  }
  const { targets, calls = [] } = (await rewriter.rewriteTargets(ask)) ?? {};
  if (!targets || calls.length === 0) return undefined;
  return {
    calls,
    summary(filesEdited) {
      const haveChanged = targets.names.every((name) => filesEdited.some((path) => isCalled(path, name)));
      return targets.isWholeTask && haveChanged ? `The model changed ${listed(filesEdited)}.` : undefined;
    },
  };
}
