import { Refusal } from "@aos/protocol/client";

/** `--check` is aos's own, so the agent must not see it. */
export function takeCheck(args: string[]): { check?: string; args: string[] } {
  const at = args.findIndex((word) => /^(--|--check|--check=.*)$/s.test(word));
  const flag = args[at];
  if (flag === undefined || flag === "--") return { args };
  const isJoined = flag !== "--check";
  const check = isJoined ? flag.slice("--check=".length) : args[at + 1];
  if (!check?.trim() || check.startsWith("-")) throw new Refusal('--check needs a command, as in --check "npm test".');
  return { check, args: args.toSpliced(at, isJoined ? 1 : 2) };
}
