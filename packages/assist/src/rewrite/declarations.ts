const DECLARATION = /\b(?:function|def|class|func|fn|interface|const|let|var)\s+(\w+)/g;

export function declaredIn(text: string): Set<string> {
  return new Set(Array.from(text.matchAll(DECLARATION), ([, name = ""]) => name));
}

/** Only the outermost count, since names inside a block may come and go with a fix. */
export function lostDeclarations(before: string, after: string): Set<string> {
  return declaredIn(before.replaceAll(/^[ \t].*/gm, "")).difference(declaredIn(after));
}

/** Whether a function that is new stands there twice. */
export function repeatsFunction(before: string, after: string): boolean {
  const heads = after.match(/^(?:export )?(?:def|function) \w+\(.*/gm)?.filter((head) => !before.includes(head)) ?? [];
  return new Set(heads).size < heads.length;
}
