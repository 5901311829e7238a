/** A project in memory. A text with more opening than closing braces is its one syntax error. */
export function projectOf(texts, hidden = []) {
  const isBroken = (text) => text.split("{").length > text.split("}").length;
  return {
    shown: [],
    list: () => ({ names: Object.keys(texts), isComplete: true }),
    exists: (name) => name in texts || Object.keys(texts).some((path) => path.startsWith(`${name}/`)),
    read: (name) => (hidden.includes(name) ? undefined : texts[name]),
    markRead(name) {
      this.shown.push(name);
    },
    newSyntaxErrors: async (name, before, after) =>
      isBroken(after) && !isBroken(before) ? [`${name}:1:1 '}' expected.`] : [],
  };
}
