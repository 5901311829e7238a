const END = "; exit 126\n";
const WRAPPER = /^exec \/usr\/bin\/env .*\.sh'?; exit 126\n/;

/**
 * What an agent's shell tool is given for a command in the sandbox. `line` replaces the shell, so the command after it
 * is never reached. It is appended so that the user's own deny rules in the agent see it, and the history can show it.
 */
export function confinedCommand(line: string, command: string): string {
  return line + END + command;
}

export function commandAsWritten(command: string): string {
  return command.replace(WRAPPER, "");
}
