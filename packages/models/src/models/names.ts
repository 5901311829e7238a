import { distance } from "fastest-levenshtein";

const MAX_SUGGESTIONS = 3;

/** " Did you mean a or b?", or nothing where no name is near. */
export function didYouMean(typed: string, names: string[]): string {
  const wanted = typed.toLowerCase();
  const [, id = wanted] = /\/(.+)/.exec(wanted) ?? [];
  const near = names
    .map((name) => {
      const known = name.toLowerCase();
      const gap = Math.min(distance(wanted, known), distance(id, known.slice(known.indexOf("/") + 1)));
      return { name, gap, close: id.length > 2 && (gap <= Math.max(2, id.length / 3) || known.includes(id)) };
    })
    .filter(({ close }) => close)
    .sort((one, other) => one.gap - other.gap)
    .slice(0, MAX_SUGGESTIONS);
  return near.length > 0 ? ` Did you mean ${near.map(({ name }) => name).join(" or ")}?` : "";
}
