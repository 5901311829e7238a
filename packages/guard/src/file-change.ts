export interface Edit {
  oldText: string;
  newText: string;
  replaceAll?: boolean;
}

/** What one call does to one file. With neither `edits` nor `content`, a patch touches or deletes it. */
export interface FileChange {
  /** Absolute. */
  path: string;
  edits?: Edit[];
  content?: string;
  /** A patch moves that file here. */
  movedFrom?: string;
}

/** Text as this package takes it: no byte order mark, and LF for CRLF. */
export function plainText(text: string): string {
  return text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
}

/** The text after a change, or undefined where only the agent's matcher can tell. */
export function predictText(text: string, { edits, content }: FileChange): string | undefined {
  if (content !== undefined) return plainText(content);
  if (!edits) return undefined;
  let result = text;
  for (const { oldText, newText, replaceAll } of edits) {
    const parts = result.split(plainText(oldText));
    if (oldText === "" || parts.length < 2 || (parts.length > 2 && !replaceAll)) return undefined;
    result = parts.join(plainText(newText));
  }
  return result;
}
