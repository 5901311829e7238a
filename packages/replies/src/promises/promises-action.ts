const INTENT = /\b(?:let me|let's|I'll|I will|I'm going to|I need to) (?!know|explain|leave|hope)/i;

/** Whether a reply ends by announcing an action. */
export function promisesAction(text: string): boolean {
  const last =
    text
      .slice(-2000)
      .trim()
      .split(/(?<=[.!?])\s+/)
      .at(-1) ?? "";
  return INTENT.test(last) && !/\?$|\bif\b/i.test(last);
}
