import type { Input, Session } from "@aos/protocol/browser";

/** What holds for each turn of a session, as its fields show it. A blank one sets nothing. */
export interface Rules {
  check: string;
  /** One to a line. */
  allow: string;
  steps: string;
  tokens: string;
  minutes: string;
  attempts: number;
  escalate: string[];
}

type RuleInput = Pick<Input<"sessions.create">, "check" | "allow" | "limits" | "attempts" | "escalate">;
type RuleChanges = Pick<Input<"sessions.update">, keyof RuleInput>;

export const NO_RULES: Rules = { check: "", allow: "", steps: "", tokens: "", minutes: "", attempts: 1, escalate: [] };

export function rulesOf({ check, allow = [], limits, attempts = 1, escalate = [] }: Session): Rules {
  const { steps = "", tokens = "", seconds } = limits;
  const minutes = seconds ? String(Number((seconds / 60).toPrecision(3))) : "";
  return {
    check: check ?? "",
    allow: allow.join("\n"),
    steps: `${steps}`,
    tokens: `${tokens}`,
    minutes,
    attempts,
    escalate,
  };
}

export function inputOf({ check, allow, steps, tokens, minutes, attempts, escalate }: Rules): RuleInput {
  const amount = (text: string, unit = 1): number | undefined => (text ? Number(text) * unit : undefined);
  return {
    check: check.trim() || undefined,
    allow: allow.split("\n").flatMap((line) => line.trim() || []),
    limits: { steps: amount(steps), tokens: amount(tokens), seconds: amount(minutes, 60) },
    attempts,
    escalate,
  };
}

/** Only what differs is sent. A check that a model set would otherwise come back as the user's own, and run unasked. */
export function changesOf(before: Rules, after: Rules): RuleChanges {
  const { check = null, allow, limits, attempts, escalate } = inputOf(after);
  const ifChanged = <Value>(rule: keyof Rules, value: Value): Value | undefined =>
    String(before[rule]) === String(after[rule]) ? undefined : value;
  return {
    check: ifChanged("check", check),
    allow: ifChanged("allow", allow),
    limits: {
      steps: ifChanged("steps", limits?.steps ?? null),
      tokens: ifChanged("tokens", limits?.tokens ?? null),
      seconds: ifChanged("minutes", limits?.seconds ?? null),
    },
    attempts: ifChanged("attempts", attempts),
    escalate: ifChanged("escalate", escalate),
  };
}
