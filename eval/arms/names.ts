export const ARMS = ["bare", "supervised"] as const;
export type ArmName = (typeof ARMS)[number];

/** The agents for which there is a bare arm. */
export const AGENTS = ["pi", "opencode", "claude"] as const;
export type EvalAgent = (typeof AGENTS)[number];
