import { existsSync, readFileSync } from "node:fs";
import type { Environment } from "@aos/protocol";

const REFERENCE = /\{(env|file):([^}]+)\}/g;

/** Replaces `{env:NAME}` and `{file:PATH}` as OpenCode does. What is missing is empty. */
export function fillIn(text: string, env: Environment): string {
  const contentOf = (file: string): string => (existsSync(file) ? readFileSync(file, "utf8").trim() : "");
  return text.replaceAll(REFERENCE, (_, kind: string, name: string) =>
    kind === "env" ? (env[name] ?? "") : contentOf(name),
  );
}

export function referencesIn(text: string): { kind: string; name: string }[] {
  return [...text.matchAll(REFERENCE)].map(([, kind = "", name = ""]) => ({ kind, name }));
}

/** `change` also gets the name that each string stands under. */
export function mapStrings<Value extends object>(value: Value, change: (text: string, name: string) => string): Value {
  const revive = (name: string, inner: unknown): unknown => (typeof inner === "string" ? change(inner, name) : inner);
  return JSON.parse(JSON.stringify(value), revive) as Value;
}
