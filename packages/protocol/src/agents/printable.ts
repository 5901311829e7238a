/** A model, a server or a file name may hold control sequences, which the agents would pass to the terminal. */
export function printable(text: string): string {
  return text.replaceAll(/[^\P{Cc}\n\t]/gu, " ");
}
