export type EditFailure =
  /** `index` names the edit that the agent stopped at. A patch has no edits, and its error repeats the `quote`. */
  | { kind: "absent" | "ambiguous"; index: number; quote?: { path: string; text: string } }
  | { kind: "no_change" }
  /** The user, or a rule of theirs, said no in OpenCode. */
  | { kind: "declined" }
  | { kind: "other" };

/** Reads the errors of the agents' editing tools. The tests hold their wording. */
export function readAgentError(error: string): EditFailure {
  if (/^The user (rejected permission|has specified a rule)/.test(error)) return { kind: "declined" };
  const [, path = "", text = ""] = /Failed to find expected lines in (.*)\n?([^]*)/.exec(error) ?? [];
  if (path.endsWith(":")) return { kind: "absent", index: 0, quote: { path: path.slice(0, -1), text } };
  const index = Number(/edits\[(\d+)\]/.exec(error)?.[1] ?? 0);
  if (
    /Could not find (the exact text|edits\[|oldString)|matched span is much larger|String to replace not found/.test(
      error,
    )
  ) {
    return { kind: "absent", index };
  }
  if (/Found (\d+ occurrences of|multiple matches for|\d+ matches of the string)/.test(error))
    return { kind: "ambiguous", index };
  return { kind: /No changes (made to|to apply|to make)/.test(error) ? "no_change" : "other" };
}
