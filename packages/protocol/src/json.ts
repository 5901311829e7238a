/** Gives nothing for text that is not JSON. The parser's own error quotes the text, which may hold a key. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
