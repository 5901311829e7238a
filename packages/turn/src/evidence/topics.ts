/** Words that any prompt, program or test may hold. */
const UNTELLING = new Set(
  (
    "the and for with from that this all not make sure remove delete drop const let var def func function class return " +
    "import export require new self true false none null async await public void test spec describe assert expect equal " +
    "src lib node"
  ).split(" "),
);

/** What a text, a path or a piece of code is about: the words of its names, so `loadUsers` gives "load" and "user". */
export function topicsOf(text: string): Set<string> {
  const words = text.match(/\p{Lu}?\p{Ll}{2,}|\p{Lu}{3,}(?!\p{Ll})|\p{Lo}+/gu) ?? [];
  const stems = words.map((word) => word.toLowerCase().replace(/(?<=..[^si])s$/, ""));
  return new Set(stems.filter((stem) => stem.length > 2 && !UNTELLING.has(stem)));
}
