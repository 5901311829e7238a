import type { ToolAction } from "@aos/protocol";
import type { RecordedCall } from "@aos/workspace";

const READING_PROGRAM =
  /^(ls|cat|head|tail|wc|grep|rg|find|pwd|cd|echo|printf|sleep|true|which|stat|du|df|diff|git (status|log|diff|show|blame))( |$)/;
/** The target must end there: `>&2x` writes to a file named "2x". */
const HARMLESS_REDIRECTION = /\d?>(&\d| ?\/dev\/null)(?![^\s;&|])/g;
/** Redirections, substitutions, and the options with which those programs write or run something. */
const MAY_WRITE = /[>`$(\\{]|-(delete|exec|ok|fprint|fls|-pre|-output)/;

/** Gives nothing for a call that changes no file. */
export function stepOf(action: ToolAction): RecordedCall | undefined {
  switch (action.kind) {
    case "edit":
      return { kind: "edit", paths: action.changes.flatMap(({ path, movedFrom }) => [path, movedFrom ?? []]).flat() };
    case "shell":
      return onlyReads(action.command) ? undefined : { kind: "command", text: action.command };
    case "other":
      return { kind: "command", text: "" };
    default:
      return undefined;
  }
}

/** Such a command needs no snapshot, and what the user saves while it runs is not put down to it. False if in doubt. */
function onlyReads(command: string): boolean {
  const rest = command.replaceAll(HARMLESS_REDIRECTION, "");
  if (MAY_WRITE.test(rest.replaceAll(/["']/g, ""))) return false;
  return rest.split(/[;&|\n]+/).every((part) => !part.trim() || READING_PROGRAM.test(part.trim()));
}
