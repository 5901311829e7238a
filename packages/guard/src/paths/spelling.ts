const WRAPPERS = [
  /^\s*(\S.*?)(?:\s|\\n){1,9}$/s,
  /^\s+(.+)$/s,
  /^\\?["'`“‘«](.+?)\\?["'`”’»][,;]?$/,
  /^\*\*(.+)\*\*$/,
  /^\[[^\]]+\]\((.+)\)$/,
  /^<[|｜][^<>]{1,40}[|｜]>(.+)$/s,
  /^(.+)<[|｜][^<>]{1,40}[|｜]>$/s,
  /^<(?:path|file|file_?path|filename|arg_value|string)>(.+)$/is,
  /^(.+)<\/(?:path|file|file_?path|filename|arg_value|string|parameter)>$/is,
  /^<([^<>]+\.\w+)>$/,
  /^["`]([^"`]+)$/,
  /^([^"`]+)["`],?$/,
  /^file:\/*(\/.+)$/,
];

const LONGEST_PATH = 4096;

/** A path without the quotes, tags or template tokens around it, or around its last part. */
export function unwrapPath(path: string): string {
  if (path.length > LONGEST_PATH) return path;
  const whole = unwrap(path);
  const nameStart = whole.lastIndexOf("/") + 1;
  return whole.slice(0, nameStart) + unwrap(whole.slice(nameStart));
}

function unwrap(text: string): string {
  const inner = WRAPPERS.map((wrapper) => wrapper.exec(text)?.[1]).find(Boolean);
  return inner === undefined ? text : unwrap(inner);
}

/**
 * The path without the `@` of a mention, a line number, or Windows' separators. A real name may hold any of these, so
 * use the result only if that file exists.
 */
export function undecoratePath(path: string): string {
  return path
    .replace(/^@/, "")
    .replace(/(:\d+(:\d+|-\d+)?|#L\d+(-L?\d+)?)$/, "")
    .replaceAll("\\ ", " ")
    .replaceAll("\\", "/");
}

/** Equal for two names that differ only in spaces, case or Unicode form. */
export function looseName(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/[^\S\n]|%20/g, "")
    .toLowerCase();
}

const HOME = String.raw`/(?:home|Users)/[^/]+(?:/(?:Documents|Desktop|code|dev|src|projects|repos)(?=/[^/]+/))?`;
const PROJECT = String.raw`(?:(?:my|your|the)[-_/]?)?(?:project(?:[-_]?(?:root|dir))?|repo(?:sitory)?|workspace|app|directory|folder)`;
const PLACEHOLDER_ROOTS = [
  new RegExp(`^(?:/(?:absolute|full|some|your))?/path/to(?:/${PROJECT}|/your|/the)?(?=/|$)`, "i"),
  new RegExp(`^(?:${HOME}|/usr/src)?/${PROJECT}(?=/|$)`, "i"),
  /^\/(?:home|Users)\/(?:user(?:name)?|you|me)(?=\/[^/]+$|$)/i,
  /^\/(?:testbed|sandbox|code|mnt\/data)(?=\/|$)/,
];

/** The start of an absolute path, if that is a usual placeholder for the project's folder, such as `/path/to`. */
export function placeholderRootOf(path: string): string | undefined {
  return PLACEHOLDER_ROOTS.map((pattern) => pattern.exec(path)?.[0]).find(Boolean);
}

/** Names that a project has once in each of many folders. */
const COMMON_NAME =
  /^(\..*|_.*|\+.*|(index|main|mod|lib|readme|agents|claude|license|changelog|package|tsconfig|cargo|go|pyproject|pom|build|makefile|dockerfile|cmakelists|conftest|page|layout|route|loading|error|types|utils|models|views|urls|tests)(\.[\w.]+)?)$/i;

export function isCommonName(name: string): boolean {
  return COMMON_NAME.test(name);
}
