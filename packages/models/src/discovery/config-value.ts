import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Environment, expandHome, Refusal } from "@aos/protocol";
import { fillInFiles, fillInVariables, hasReference, referencesIn } from "@aos/protocol/agents";
import type { Credential } from "../providers/definition.ts";

const COMMAND_LIMIT_MS = 10_000;
/** A command's output is reused this long: short enough to renew tokens, long enough to spare a password manager. */
const COMMAND_REUSE_MS = 60_000;

const PI_REFERENCE = /\$(?:([$!])|\{([a-z_]\w*)\}|([a-z_]\w*))/gi;

export function literal(text: string): Credential {
  return { variables: [], literal: text, read: () => text };
}

/** A value of Pi's: a literal, with `$NAME` or `${NAME}` in it, or a `!command`. */
export function piValue(text: string, file: string, ownEnv: Environment = {}): Credential {
  if (text.startsWith("!")) return commandValue(text.slice(1), file);
  const variables = [...text.matchAll(PI_REFERENCE)].flatMap(([, , braced, bare]) => braced ?? bare ?? []);
  const read = (env: Environment): string =>
    text.replaceAll(
      PI_REFERENCE,
      (_, escaped?: string, braced?: string, bare: string = "") =>
        escaped ?? (ownEnv[braced ?? bare] || variable(braced ?? bare, env, file)),
    );
  return variables.length > 0 ? { variables, read } : literal(read({}));
}

/** A value of OpenCode's: a literal, with `{env:NAME}` or `{file:path}` in it. */
export function openCodeValue(text: string, file: string, userHome: string): Credential {
  if (!hasReference(text)) return literal(text);
  return {
    variables: referencesIn(text).variables,
    read: (env) => expandOpenCode(text, file, userHome, env),
  };
}

export function expandOpenCode(text: string, file: string, userHome: string, env: Environment): string {
  const withVariables = fillInVariables(text, (name) => variable(name, env, file));
  return fillInFiles(withVariables, (path) => {
    const named = resolve(dirname(file), expandHome(path, userHome));
    try {
      return readFileSync(named, "utf8").trim();
    } catch {
      throw new Refusal(`${file} names the file ${named}, which cannot be read.`);
    }
  });
}

function variable(name: string, env: Environment, file: string): string {
  const value = env[name];
  if (!value) throw new Refusal(`${file} names the variable ${name}, which is not set. Set it, and try again.`);
  return value;
}

function commandValue(command: string, file: string): Credential {
  let last: { at: number; output: Promise<string> } | undefined;
  const run = async (env: Environment): Promise<string> => {
    const { execa } = await import("execa");
    const options = { shell: true, stdin: "ignore", stderr: "ignore", reject: false, extendEnv: false } as const;
    const { failed, stdout } = await execa(command, { ...options, env, timeout: COMMAND_LIMIT_MS });
    if (!failed && stdout.trim()) return stdout.trim();
    last = undefined;
    // The command is not quoted, since it may hold the key.
    throw new Refusal(`A "!command" in ${file} gave no key. Run it in a shell to see why.`);
  };
  return {
    variables: [],
    read(env) {
      if (!last || Date.now() - last.at > COMMAND_REUSE_MS) last = { at: Date.now(), output: run(env) };
      return last.output;
    },
  };
}
