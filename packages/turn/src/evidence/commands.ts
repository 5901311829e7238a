const SEPARATOR = /&&|\|\||[;|\n]|&(?![\d>])/;
const LONGEST_COMMAND = 2000;

/** The simple commands of a list or pipeline. Quotes are not heeded, which is close enough to tell their programs. */
export function simpleCommandsOf(command: string): string[] {
  return command
    .slice(0, LONGEST_COMMAND)
    .replaceAll(" 2>&1", "")
    .split(SEPARATOR)
    .map((part) => part.replace(/^[\s(]+/, "").trimEnd())
    .filter(Boolean);
}
