import { type PlainCommand, plainCommands } from "./plain-commands.ts";

/** No command holds this character, so it tells the gap between two words from a space inside one. */
const GAP = "\0";
/** Stands for `*` while a rule is parsed, since a plain command has none in its program's name. */
const WILDCARD = "\uE000";

/** Why a rule could never match, if so. */
export function ruleProblem(rule: string): string | undefined {
  if (parseRule(rule)) return undefined;
  return `The allow rule "${rule}" must be one plain command, as in "npm test*". Give each command of a list a rule of its own.`;
}

/** Gives a test for whether a command fits one of the rules, or is the same as one of `exact`. */
export function matchRules(rules: string[], exact: PlainCommand[] = []): (command: PlainCommand) => boolean {
  const patterns = rules.flatMap((rule) => parseRule(rule) ?? []);
  return (command) => {
    const text = command.words.join(GAP);
    // A variable can change what any program does, so no wildcard stands for one.
    const hasSameVariables = ({ variables }: PlainCommand): boolean =>
      variables.join(GAP) === command.variables.join(GAP);
    return (
      exact.some((each) => hasSameVariables(each) && each.words.join(GAP) === text) ||
      patterns.some((each) => hasSameVariables(each) && fits(each.words.join(GAP), text))
    );
  };
}

function parseRule(rule: string): PlainCommand | undefined {
  const [command, another] = plainCommands(rule.replaceAll("*", WILDCARD)) ?? [];
  return another || command?.redirections.length ? undefined : command;
}

function fits(pattern: string, text: string): boolean {
  // "git status *" also takes a bare `git status`.
  if (pattern.endsWith(GAP + WILDCARD) && fits(pattern.slice(0, -2), text)) return true;
  const [first = "", ...inner] = pattern.split(WILDCARD);
  const last = inner.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let reached = first.length;
  for (const piece of inner) {
    const at = text.indexOf(piece, reached);
    if (at === -1) return false;
    reached = at + piece.length;
  }
  return text.endsWith(last) && text.length - last.length >= reached;
}
