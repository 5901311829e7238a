import type { UserRequest } from "@aos/turn";
import { termsIn, termsOfTask } from "../terms.ts";

/** What a rewrite is held against. */
export interface Goal {
  task: string;
  terms: Set<string>;
  /** Those that tell where in a file to work, which a new value does not. */
  landmarks: Set<string>;
  /** What the task does to a text, where all its orders agree. */
  kind: "add" | "remove" | "set" | "sort" | "other";
  /** What the new text must hold, and what it must no longer hold. */
  values: string[];
  replaced: string | undefined;
  /** What is added belongs at the end of the file. */
  appends: boolean;
}

const KINDS: [RegExp, Goal["kind"]][] = [
  [/^(?:add|append|prepend|insert|put)$/, "add"],
  [/^(?:remove|delete|drop|strip|get rid of|dedupe|deduplicate)$/, "remove"],
  [/^(?:set|bump|raise|lower|increase|decrease|rename|replace|switch|turn|enable|disable)$/, "set"],
  [/^(?:sort|reorder)$/, "sort"],
];
const REPLACES =
  /^(?:(?:the|every|all|each) )*(?:(?:word|function|variable|class|method|constant|key|name|text) )?[`"']?([\w.-]+?)(?:\(\))?[`"']? (?:in \S+ )?(?:to|with|by) /i;
const AT_THE_END = /\b(?:to|at) the (?:very )?(?:end|bottom) of (?:the file\b|[@`]?[\w/-]*\.\w)/i;

export function goalOf(task: string, { orders, values }: UserRequest): Goal {
  const [kind = "other", another] = new Set(orders.map(({ verb }) => kindOf(verb, values.length > 0)));
  const swap = orders.find(({ verb }) => verb === "rename" || verb === "replace");
  const replaced = REPLACES.exec(swap?.rest ?? "")?.[1];
  const terms = termsOfTask(task);
  const landmarks =
    kind === "set" ? terms.difference(termsIn(values.join(" ")).difference(termsIn(replaced ?? ""))) : terms;
  const appends = kind === "add" && orders.length === 1 && AT_THE_END.test(task);
  return { task, terms, landmarks, kind: another ? "other" : kind, values, replaced, appends };
}

function kindOf(verb: string, givesValue: boolean): Goal["kind"] {
  if (verb === "change" || verb === "update") return givesValue ? "set" : "other";
  return KINDS.find(([verbs]) => verbs.test(verb))?.[1] ?? "other";
}
