import { LEAN_RULES } from "@aos/protocol/agents";

/** Stands in for OpenCode's own system prompt. A local model reads every byte of it at the start of each session. */
export const LEAN_PROMPT = `You are OpenCode, a coding agent that works in the user's project through tools.
${LEAN_RULES}`;

/** Each tool's parameters have descriptions of their own, which stay. */
export const LEAN_DESCRIPTIONS: Record<string, string> = {
  bash:
    "Runs a shell command in the project, or in workdir, with no terminal to answer prompts. Long output is cut and " +
    "saved to a file. To read, search or change files, use the other tools.",
  read:
    "Reads a file, an image or a PDF, or lists a folder. Gives up to 2000 lines as `NUMBER: text`; use offset and " +
    "limit for the rest.",
  edit:
    "Replaces oldString with newString in a file. Copy oldString exactly from the file, with its indentation and " +
    "without the line numbers. It must occur once, so add neighbouring lines if need be, or set replaceAll.",
  write: "Creates a file and its folders, or replaces all of a file. To change a part of one, use edit.",
  glob: "Finds files by a name pattern, such as `src/**/*.ts`.",
  grep: "Searches the contents of files for a regular expression. Gives the paths, line numbers and lines.",
  task:
    "Hands a large, separate job to a subagent, which sees none of this conversation. Put all that it needs in the " +
    "prompt, and say what to report. The user does not see its report.",
  todowrite:
    "Replaces your task list. Use it for work of three or more steps: keep one item in_progress, and mark each " +
    "completed once it is done.",
  webfetch: "Fetches a URL, and gives it as Markdown, text or HTML.",
  skill: "Loads the instructions of a skill that the system prompt lists.",
};
