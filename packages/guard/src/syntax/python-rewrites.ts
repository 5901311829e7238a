// Valid Python that the grammar rejects is blanked out, which keeps every offset as it is.

/** The grammar predates defaults for type parameters. */
export function hideTypeParameters(text: string): string {
  const typeParameters = /(?<=\b(?:class|def|type) \w{1,200})\[(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]*\])*\])*\](?= ?[(:=])/g;
  return text.replace(typeParameters, (list) => " ".repeat(list.length));
}

const TOKEN = /("""|''')(?:\\[^]|[^\\])*?\1|(["'])(?:\\[^]|[^\\\n])*?\2|#.*|\\?\n|[()[\]{}]/g;

/**
 * Removes the line breaks inside brackets, because even there the grammar ends a block at a line that is indented less.
 * Gives undefined if the brackets do not balance.
 */
export function joinBracketedLines(text: string): string | undefined {
  let depth = 0;
  const joined = text.replace(TOKEN, (token) => {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth--;
    else if (depth > 0 && !/^["']/.test(token)) return " ".repeat(token.length);
    return token;
  });
  return depth === 0 ? joined : undefined;
}
