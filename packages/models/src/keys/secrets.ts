import type { Environment } from "@aos/protocol";

/** What stands for a key in a model's or a tool's text. */
export const HIDDEN = "[hidden]";

/** Hiding anything shorter would garble ordinary text. */
export const MIN_SECRET_LENGTH = 8;
/** What people write where an agent insists on a key and the server wants none. */
const PLACEHOLDER =
  /^(sk[-_])?(no[-_ ]?(api[-_ ]?)?key|not?[-_ ]?(needed|required|used|set)|dummy|placeholder|any(thing)?|empty|unused|none|local(host)?|ollama|lm[-_ ]?studio|llama[-_. ]?cpp|vllm|whatever|required|optional|(your[-_ ]?)?api[-_ ]?key|x+)([-_ ]?(api|key|token|needed|required|local|here))*$/i;
/** A config may name these beside a key, and no program runs without them. */
const ESSENTIAL = /^(HOME|PATH|USER|LOGNAME|PWD|SHELL|TMPDIR|XDG_\w+)$/;

/** False for a short value or a usual placeholder, since hiding those would garble ordinary text. */
export function isSecret(value: string): boolean {
  return value.length >= MIN_SECRET_LENGTH && !PLACEHOLDER.test(value);
}

/** How many characters at the end of a text that is still streaming could be the start of this key. */
export function unfinishedKeyLength(text: string, key: string): number {
  let length = Math.min(key.length - 1, text.length);
  while (length > 0 && !(text.at(-length) === key[0] && key.startsWith(text.slice(-length)))) length--;
  return length;
}

export function isSecretHeader(name: string): boolean {
  return /auth|key|token|secret|cookie|password|credential|signature/i.test(name);
}

/** The keys seen so far. One that was replaced stays, since it may still be valid. */
export class KnownKeys {
  #known: readonly string[] = [];

  get known(): readonly string[] {
    return this.#known;
  }

  add(value: string): void {
    const key = value.trim().replace(/^(Bearer|Basic|Token)\s+/i, "");
    if (!isSecret(key) || this.#known.includes(key)) return;
    // Longest first, so that a key that begins with another is hidden whole.
    this.#known = [...this.#known, key].sort((one, other) => other.length - one.length);
  }

  mask(text: string): string {
    return this.#known.reduce((masked, key) => masked.replaceAll(key, "***"), text);
  }

  /** `env` without the variables named, and without any that holds a key. */
  strip(env: Environment, keyVariables: Set<string>): Environment {
    for (const name of keyVariables) if (env[name] && !ESSENTIAL.test(name)) this.add(env[name]);
    const holdsKey = (name: string, value = ""): boolean =>
      !ESSENTIAL.test(name) && (keyVariables.has(name) || this.#known.some((key) => value.includes(key)));
    return Object.fromEntries(Object.entries(env).filter(([name, value]) => !holdsKey(name, value)));
  }
}
