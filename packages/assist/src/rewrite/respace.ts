import { diffArrays } from "diff";

const TOKEN = /\w+|\S/g;

/**
 * A small model writes an edit's old and new text on one line each. If the old text is in the file once, white space
 * aside, this makes the same change of words and signs there, and keeps the file's own spacing.
 */
export function applyIgnoringSpace(file: string, old: string, text: string): string | undefined {
  const oldTokens = old.match(TOKEN) ?? [];
  const newTokens = Array.from(text.matchAll(TOKEN));
  const shape = new RegExp(oldTokens.map((token) => RegExp.escape(token)).join(String.raw`\s*`), "g");
  const [place, another] = oldTokens.length > 0 ? file.matchAll(shape) : [];
  if (!place || another) return undefined;
  const found = Array.from(place[0].matchAll(/\s*(?:\w+|\S)/g), ([spaced]) => spaced);
  if (found.length !== oldTokens.length) return undefined;

  let result = "";
  let [oldIndex, newIndex] = [0, 0];
  for (const { added, removed, count } of diffArrays(
    oldTokens,
    newTokens.map(([token]) => token),
  )) {
    if (added) result += text.slice(endOf(newTokens[newIndex - 1]), endOf(newTokens[newIndex + count - 1]));
    else if (!removed) result += found.slice(oldIndex, oldIndex + count).join("");
    if (!added) oldIndex += count;
    if (!removed) newIndex += count;
  }
  return file.slice(0, place.index) + result + file.slice(endOf(place));
}

function endOf(match: RegExpExecArray | undefined): number {
  return match ? match.index + match[0].length : 0;
}
