// Deleting a file, moving one or making a folder takes a command. A small model is asked for just that, and held to the files that were named.
import type { AskModel, PlainCall } from "@aos/protocol";
import { filesIn, isCalled, type UserRequest } from "@aos/turn";
import { codeBlocksIn } from "../code-block.ts";
import { BASH } from "../plain-tools.ts";
import { projectMap } from "../attachments/project-map.ts";
import type { ProjectFiles } from "../project-files.ts";

const PROGRAMS: Record<string, string> = {
  delete: "rm",
  remove: "rm",
  "get rid of": "rm",
  rename: "mv",
  move: "mv",
  copy: "cp",
  duplicate: "cp",
};
/** No flag, wildcard or operator, and nothing above the project. */
const PLAIN_WORD = /^(?![-/~]|.*\.\.)[\p{L}\d_./-]+$/u;

const HARMLESS_FLAGS: Record<string, RegExp> = { chmod: /^(?:[ua]?\+x|755)$/, mkdir: /^-p$/ };
const WHOLE_FOLDER = /^(?:the )?(?:(\S+?)\/? (?:folder|directory)|(?:folder|directory) (\S+?)\/?)[.!]?$/;

/** The one program that the task needs, if it is about whole files and not their text. */
export function fileProgramOf({ orders, files }: UserRequest): string | undefined {
  const [order, another] = orders;
  if (!order || another) return undefined;
  const { verb, rest } = order;
  if (verb === "make" && /^\S+ executable\b/.test(rest)) return "chmod";
  if (verb === "make" && /^a (?:backup|copy) of /.test(rest)) return "cp";
  const makesFolder = /^(?:make|create|add)$/.test(verb) && /^an? (?:\S+ ){0,2}(?:folder|directory)\b/.test(rest);
  if (makesFolder && files.named.length === 0 && !/\b(?:with|and|containing)\b/.test(rest)) return "mkdir";

  const program = Object.hasOwn(PROGRAMS, verb) ? PROGRAMS[verb] : undefined;
  if (files.deleted.length > 0 || (program === "rm" && WHOLE_FOLDER.test(rest))) return program;
  const isFileItself = files.named.length === 1 && /^(?:it\b|\W?\S+\.\w+\W? (?:in)?to )/.test(rest);
  const movesWholeFile = program !== "rm" && verb !== "rename" && (files.created.length > 0 || isFileItself);
  return movesWholeFile ? program : undefined;
}

/** A command for the task, and a test of whether it has had its effect. */
export interface FileCommand {
  call: PlainCall;
  hasWorked(filesEdited: string[]): boolean;
}

export async function askForCommand(
  task: string,
  request: UserRequest,
  files: ProjectFiles,
  ask: AskModel,
): Promise<FileCommand | undefined> {
  // The map tells where a file is, but may also tempt the model to name others. The second try begins the command for it.
  const tries = [
    { context: projectMap(files) ?? "", start: "" },
    { context: "", start: fileProgramOf(request) ?? "" },
  ];
  for (const { context, start } of tries) {
    const reply = await ask({
      system: "You are an expert programmer.",
      prompt: `${context}\n\nGive the one shell command for this task: ${task}`.trimStart(),
      opening: `\`\`\`sh\n${start}`,
      maxTokens: 100,
      isGreedy: true,
    });
    const command = codeBlocksIn(reply ?? "")[0]?.trim() ?? "";
    if (!doesOnlyWhatIsAsked(command, task, request, files)) continue;
    return {
      call: { name: BASH.name, arguments: { command }, repair: "Asked the model for the command alone." },
      hasWorked: (filesEdited) => hasWorked(command, request, files, filesEdited),
    };
  }
  return undefined;
}

function doesOnlyWhatIsAsked(command: string, task: string, request: UserRequest, files: ProjectFiles): boolean {
  const [program = "", ...words] = command.split(" ");
  if (program !== fileProgramOf(request)) return false;
  const folder = WHOLE_FOLDER.exec(request.orders[0]?.rest ?? "")
    ?.slice(1)
    .find(Boolean);
  if (program === "rm" && folder) {
    const removesIt = new RegExp(`^rm -rf? (?:\\./)?${RegExp.escape(folder)}/?$`).test(command);
    return removesIt && PLAIN_WORD.test(folder) && folder !== "." && files.exists(folder);
  }
  const operands = words.filter((word) => !HARMLESS_FLAGS[program]?.test(word));
  const isNamed = (operand: string): boolean =>
    PLAIN_WORD.test(operand) && operand.split("/").every((part) => part === "." || task.includes(part));
  const hasDestination = program === "mv" || program === "cp";
  const sources = hasDestination ? operands.slice(0, -1) : operands;
  const isSource = (name: string): boolean => program === "mkdir" || (filesIn(name).length === 1 && files.exists(name));
  // Moving onto a file that is there would lose it.
  const overwrites = hasDestination && filesIn(operands.at(-1) ?? "").some((name) => files.exists(name));
  return sources.length > 0 && sources.every(isSource) && operands.every(isNamed) && !overwrites;
}

/** A folder that comes or goes may change no file. */
function hasWorked(command: string, request: UserRequest, files: ProjectFiles, filesEdited: string[]): boolean {
  const last = command.split(" ").at(-1) ?? "";
  if (command.startsWith("mkdir ")) return files.exists(last);
  if (command.startsWith("rm -r")) return !files.exists(last);
  const due = request.files.named.slice(command.startsWith("cp ") ? -1 : 0);
  return due.length > 0 && due.every((name) => filesEdited.some((path) => isCalled(path, name)));
}
