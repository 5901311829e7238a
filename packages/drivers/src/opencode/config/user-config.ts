import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { type Environment, messageOf, parseJsonc } from "@aos/protocol";

export type Config = Record<string, unknown>;

/** The user's own config, in which every path is absolute. It still holds their keys. */
export interface UserConfig {
  folder: string;
  /** By the name of its copy, in the order that OpenCode reads them. */
  files: Record<string, Config>;
  /** Where each of them lies. */
  paths: Record<string, string>;
  /** From OPENCODE_CONFIG_CONTENT. */
  inline: Config;
  /** Files that do not parse, whose last good state is used. */
  problems: string[];
}

/** The copy of the file that OPENCODE_CONFIG names. */
export const CUSTOM_FILE = "custom.json";
export const GLOBAL_FILES = ["config.json", "opencode.json", "opencode.jsonc"];

const REFERENCE = /\{(env|file):([^}]+)\}/g;
const BARE_REFERENCE = new RegExp(String.raw`"(?:[^"\\\n]|\\.)*"|//.*|/\*[^]*?\*/|${REFERENCE.source}`, "g");

/** Reads the user's config anew for each message, and remembers the last good state of each file. */
export class UserConfigReader {
  readonly #lastGood = new Map<string, Config>();

  read(env: Environment, cwd: string): UserConfig {
    const folder = resolve(env.XDG_CONFIG_HOME || join(homeOf(env), ".config"), "opencode");
    const paths = GLOBAL_FILES.map((name): [string, string] => [name, join(folder, name)]);
    if (env.OPENCODE_CONFIG) paths.push([CUSTOM_FILE, resolve(cwd, env.OPENCODE_CONFIG)]);
    const problems: string[] = [];
    const files: UserConfig["files"] = {};
    for (const [name, path] of paths.filter(([, file]) => existsSync(file))) {
      try {
        this.#lastGood.set(path, parseConfig(new TextDecoder().decode(readFileSync(path)), path, dirname(path), env));
      } catch (error) {
        // Going on without the file would drop the user's deny rules.
        if (!this.#lastGood.has(path)) throw error;
        problems.push(`${messageOf(error)} OpenCode keeps its last good state.`);
      }
      files[name] = this.#lastGood.get(path) ?? {};
    }
    const inline = parseConfig(env.OPENCODE_CONFIG_CONTENT ?? "", "OPENCODE_CONFIG_CONTENT", cwd, env);
    return { folder, files, paths: Object.fromEntries(paths), inline, problems };
  }
}

function parseConfig(text: string, name: string, folder: string, env: Environment): Config {
  const absolute = (path: string): string =>
    resolve(
      folder,
      path.replace(/^~(?=\/)/, () => homeOf(env)),
    );
  const anchor = (value: string): string =>
    value.replaceAll(/\{file:([^}]+)\}/g, (_, path: string) => `{file:${absolute(path)}}`);
  // OpenCode fills in references before it parses, so one may stand for a number or a whole section.
  const json = text.replaceAll(BARE_REFERENCE, (match, kind?: string) => (kind ? fillIn(anchor(match), env) : match));
  const config = mapStrings(Object(parseJsonc(Buffer.from(json), name)) as Config, anchor);
  if (!Array.isArray(config.plugin)) return config;
  const locate = (spec: unknown): unknown => (typeof spec === "string" && spec.startsWith(".") ? absolute(spec) : spec);
  const plugin = config.plugin.map((entry) => (Array.isArray(entry) ? entry.with(0, locate(entry[0])) : locate(entry)));
  return { ...config, plugin };
}

/** Replaces `{env:NAME}` and `{file:PATH}` as OpenCode does. What is missing is empty. */
export function fillIn(text: string, env: Environment): string {
  return text.replaceAll(REFERENCE, (_, kind: string, name: string) =>
    kind === "env" ? (env[name] ?? "") : existsSync(name) ? readFileSync(name, "utf8").trim() : "",
  );
}

export function referencesIn(text: string): { kind: string; name: string }[] {
  return [...text.matchAll(REFERENCE)].map(([, kind = "", name = ""]) => ({ kind, name }));
}

export function mapStrings<Value>(value: Value, change: (text: string, key: string) => string, key = ""): Value {
  if (typeof value === "string") return change(value, key) as Value;
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, change, key)) as Value;
  if (typeof value !== "object" || !value) return value;
  const entries = Object.entries(value).map(([name, inner]: [string, unknown]) => [
    name,
    mapStrings(inner, change, name),
  ]);
  return Object.fromEntries(entries) as Value;
}

export function homeOf(env: Environment): string {
  return env.HOME || homedir();
}
