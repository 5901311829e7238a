// A hook cannot change the text of a failed call, or that of most others. It can add a note to the conversation, which
// Claude Code keeps in its history. At the gateway the note then takes its place in the call's result.

export interface Note {
  /** Unset for a note that goes with the user's message. */
  callId?: string;
  replaces: boolean;
  text: string;
}

const NOTE = /(?:^[\w:]+ hook additional context: )?<aos-(note|result)(?: call="([^"\n]*)")?>\n([^]*?)\n<\/aos-\1>/gm;

/** A backslash keeps a closing tag in the text from ending the note. */
export function writeNote({ callId, replaces, text }: Note): string {
  const tag = replaces ? "aos-result" : "aos-note";
  const call = callId === undefined ? "" : ` call="${callId}"`;
  return `<${tag}${call}>\n${text.replaceAll(/<(\\*\/aos-)/g, "<\\$1")}\n</${tag}>`;
}

/** The note that makes the model see `wanted`, where the tool gave `output`. */
export function noteOnResult(callId: string, output: string, wanted: string): string {
  const isAddition = output !== "" && wanted.includes(output);
  const text = isAddition ? wanted.replace(output, "").trim() : wanted;
  return writeNote({ callId, replaces: !isAddition && output !== "", text });
}

export function takeNotes(text: string): { notes: Note[]; rest: string } {
  const notes = [...text.matchAll(NOTE)].map(([, kind, callId, body = ""]) => ({
    callId,
    replaces: kind === "result",
    text: body.replaceAll(/<\\(\\*\/aos-)/g, "<$1"),
  }));
  return { notes, rest: text.replaceAll(NOTE, "").trim() };
}
