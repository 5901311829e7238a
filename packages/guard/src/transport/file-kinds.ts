/** What a file's name says about the text that can be meant in it. */
export type FileKind = "code" | "config" | "markup" | "markdown" | "table" | "text";

const endings = (list: string): RegExp => new RegExp(`(^|[./])(${list.replaceAll(" ", "|")})$`, "i");

const KINDS: [FileKind, RegExp][] = [
  ["code", endings("[cm]?[jt]s [jt]sx pyi? rb go rs java kts? scala swift c h cc cpp hpp cs m mm dart zig lua pl r")],
  ["code", endings("exs? erl hs ml clj jl sql css scss less sh bash zsh fish ps1 bat cmd gradle tf proto graphql")],
  ["code", endings("jsonc? json5 cmake mk makefile dockerfile gemfile rakefile justfile")],
  ["config", endings("ya?ml toml ini cfg conf properties env gitignore dockerignore editorconfig")],
  ["markup", endings("x?html? xml svg vue svelte astro php erb ejs hbs jsp plist csproj xaml")],
  ["markdown", endings("md mdx mdc markdown rmd qmd")],
  ["table", endings("csv tsv psv tab dat")],
];

export function kindOfFile(name: string): FileKind {
  return KINDS.find(([, pattern]) => pattern.test(name))?.[0] ?? "text";
}
