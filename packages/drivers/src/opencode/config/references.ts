import { existsSync, readFileSync } from "node:fs";
import type { Environment } from "@aos/protocol";
import { fillInFiles, fillInVariables } from "@aos/protocol/agents";

/** Replaces `{env:NAME}` and `{file:PATH}` as OpenCode does. What is missing is empty. */
export function fillIn(text: string, env: Environment): string {
  const contentOf = (file: string): string => (existsSync(file) ? readFileSync(file, "utf8").trim() : "");
  const withVariables = fillInVariables(text, (name) => env[name] ?? "");
  return fillInFiles(withVariables, contentOf);
}

/** `change` also gets the name that each string stands under. */
export function mapStrings<Value extends object>(value: Value, change: (text: string, name: string) => string): Value {
  const revive = (name: string, inner: unknown): unknown => (typeof inner === "string" ? change(inner, name) : inner);
  return JSON.parse(JSON.stringify(value), revive) as Value;
}
