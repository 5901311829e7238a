// Deleting or moving a file takes a command. A small model is asked for just that, and held to the files that were named.
import type { AskModel, PlainCall } from "@aos/protocol";
import { filesIn, type UserRequest } from "@aos/turn";
import { codeBlocksIn } from "./code-block.ts";
import { BASH } from "./plain-tools.ts";
import { projectMap } from "./attachments/project-map.ts";
import type { ProjectFiles } from "./project-files.ts";

const PROGRAMS: Record<string, string> = {
  delete: "rm",
  remove: "rm",
  rename: "mv",
  move: "mv",
  copy: "cp",
  duplicate: "cp",
};
/** No flag, wildcard or operator, and nothing above the project. */
const PLAIN_WORD = /^(?![-/~]|.*\.\.)[\p{L}\d_./-]+$/u;

/** The one program that the task needs, if it does nothing but delete, move or copy whole files. */
export function fileProgramOf({ orders, files }: UserRequest): string | undefined {
  const [order, another] = orders;
  const program = order && !another && Object.hasOwn(PROGRAMS, order.verb) ? PROGRAMS[order.verb] : undefined;
  const movesWholeFile =
    files.created.length > 0 ||
    (files.named.length === 1 && /^(?:it\b|\W?\S+\.\w+\W? (?:in)?to )/.test(order?.rest ?? ""));
  return files.deleted.length > 0 || (program !== "rm" && order?.verb !== "rename" && movesWholeFile)
    ? program
    : undefined;
}

export async function askForCommand(
  task: string,
  program: string,
  files: ProjectFiles,
  ask: AskModel,
): Promise<PlainCall | undefined> {
  const reply = await ask({
    system: "You are an expert programmer.",
    prompt: `${projectMap(files) ?? ""}\n\nGive the one shell command for this task: ${task}`,
    opening: "```sh\n",
    maxTokens: 100,
    isGreedy: true,
  });
  const command = codeBlocksIn(reply ?? "")[0]?.trim() ?? "";
  const [first, ...operands] = command.split(" ");
  const isNamed = (operand: string): boolean =>
    PLAIN_WORD.test(operand) && operand.split("/").every((part) => part === "." || task.includes(part));
  const sources = program === "rm" ? operands : operands.slice(0, -1);
  const areFiles = sources.length > 0 && sources.every((name) => filesIn(name).length === 1 && files.exists(name));
  // Moving onto a file that is there would lose it.
  const overwrites = program !== "rm" && filesIn(operands.at(-1) ?? "").some((name) => files.exists(name));
  if (first !== program || !operands.every(isNamed) || !areFiles || overwrites) return undefined;
  return { name: BASH.name, arguments: { command }, repair: "Asked the model for the command alone." };
}
