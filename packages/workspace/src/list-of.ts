/** "a, b and 3 more" */
export function listOf(names: string[], maxNamed = 5): string {
  const more = names.length > maxNamed ? ` and ${names.length - maxNamed} more` : "";
  return names.slice(0, maxNamed).join(", ") + more;
}
