/** Leaves out the middle of a long text, and says so. The end gets the larger share: results and errors stand there. */
export function shorten(text: string, maxCharacters: number): string {
  if (text.length <= maxCharacters) return text;
  const head = Math.floor(maxCharacters / 4);
  const gap = `\n[… ${text.length - maxCharacters} characters left out …]\n`;
  return (text.slice(0, head) + gap + text.slice(head - maxCharacters)).toWellFormed();
}
