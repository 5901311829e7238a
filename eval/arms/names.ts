export const ARMS = ["bare", "supervised"] as const;
export type ArmName = (typeof ARMS)[number];
