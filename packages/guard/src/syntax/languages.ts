export type Language = "script" | "json" | "python" | "yaml" | "toml";

/** In characters. Larger files are generated, and would hold up the edit's result. */
export const LARGEST_CHECKED_FILE = 2_000_000;

export function languageOf(path: string): Language | undefined {
  if (/\.([cm]?[jt]s|[jt]sx)$/i.test(path)) return "script";
  if (/\.jsonc?$/i.test(path)) return "json";
  if (/\.ya?ml$/i.test(path)) return "yaml";
  if (/\.toml$/i.test(path)) return "toml";
  return /\.pyi?$/i.test(path) ? "python" : undefined;
}
