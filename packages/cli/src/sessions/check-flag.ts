import { Refusal } from "@aos/protocol/client";

/** Other flags may be repeated, so someone who gives two checks expects both to run. */
export function onlyCheck(command: string, other: string | undefined): string {
  if (other === undefined) return command;
  throw new Refusal('There can be only one --check. Join them, as in --check "npm run lint && npm test".');
}

/** `--check` is aos's own, so the agent must not see it. */
export function takeCheck(args: string[]): { check?: string; args: string[] } {
  const at = args.findIndex((word) => /^(--|--check|--check=.*)$/s.test(word));
  const flag = args[at];
  if (flag === undefined || flag === "--") return { args };
  const isJoined = flag !== "--check";
  const check = isJoined ? flag.slice("--check=".length) : args[at + 1];
  if (!check?.trim() || check.startsWith("-")) throw new Refusal('--check needs a command, as in --check "npm test".');
  const rest = args.toSpliced(at, isJoined ? 1 : 2);
  return { check: onlyCheck(check, takeCheck(rest).check), args: rest };
}
