import { type WriteObjection, isAllowedOnRepeat } from "./objections.ts";

const IF_MEANT = "If it is meant exactly as it is, send the same call again.";
const USE_EDITS = "Edit only the lines that change, or write the whole file in full.";

/** What the model is told: why nothing was done, and what to send instead. A command has no `name`. */
export function describeRefusal(reasons: { name: string | undefined; objection: WriteObjection }[]): string {
  const sentences = new Set(reasons.map(({ name, objection }) => explain(name, objection)));
  const mayRepeat = reasons.every(({ objection }) => isAllowedOnRepeat(objection));
  return ["[aos] Not run:", ...sentences, ...(mayRepeat ? [IF_MEANT] : [])].join(" ");
}

function explain(name: string | undefined, objection: WriteObjection): string {
  switch (objection.kind) {
    case "transport":
      return name === undefined
        ? `The command holds ${objection.what}. Send it as it would be typed.`
        : `The text for ${name} holds ${objection.what}. Send only the text itself, as the file is to hold it.`;
    case "placeholder":
      return `The line "${objection.line}" would be saved as it is, in place of ${lines(objection.lostLines)} of ${name}. ${USE_EDITS} To delete those lines, leave that line out.`;
    case "read_footer":
      return `"${objection.line}" is the read tool's note that you saw only a part of ${name}, and the rest would be lost. Edit only the lines that change.`;
    case "emptied":
      return `This would leave ${name} empty. ${USE_EDITS}`;
    case "fragment":
      return `This is only a part of ${name}, and its other ${lines(objection.lostLines)} would be lost. ${USE_EDITS}`;
    case "unread_part":
      return `You have seen only a part of ${name}, and ${lines(objection.lostLines)} of the rest would be lost. Edit only the lines that change, or read the rest first.`;
    case "unseen":
      return `${name} already exists, and this would replace content that you have not seen. Look at it first, and keep what is to stay.`;
    case "outdated":
      return `${name} has changed since you last saw it, and this would undo that change. Read it again, then edit only the lines that change.`;
    case "empty_old_text":
      return `The old text is empty, so it names no place in ${name}. To add text, quote the line beside it as the old text, and give that line and the addition as the new text.`;
    case "not_utf8":
      return `${name} is not UTF-8, and this tool would damage its other characters. Use a command that works on bytes, such as LC_ALL=C sed, or tell the user.`;
    case "new_encoding":
      return `${name} is not UTF-8 text, and this would replace it with UTF-8. To keep its encoding, use a command that works on bytes, such as LC_ALL=C sed.`;
    case "twin":
      return `${name} would be a new path, and you probably mean ${objection.real}. Use that path.`;
    case "invented_folder":
      return `The folder of ${name} does not exist. The project is ${objection.project}, so use a path in it.`;
    case "no_such_file":
      return objection.offered.length > 0
        ? `${name} does not exist. Use the real path: ${objection.offered.join(" or ")}`
        : `${name} does not exist. The project is ${objection.project}, so use a path in it.`;
  }
}

function lines(count: number): string {
  return count === 1 ? "1 line" : `${count} lines`;
}

/** A file's content, last in the message and set apart, so that no advice is copied with it. */
export function showContent(name: string, text: string): string {
  return `Everything below this line is what ${name} holds now.\n${text}`;
}

/** Goes with the result of a call that ran in another form than it was sent in. */
export function describeMends(mends: string[], mayBeMeant: boolean): string {
  const note = `[aos] ${mends.join(" ")}`;
  return mayBeMeant ? `${note} Only if that was wrong, send the same call again, and it is taken literally.` : note;
}
