import type { Finding } from "@aos/protocol";

/** A finding, before it is known whom it is about. */
export type Remark = Omit<Finding, "area" | "subject">;
export type Advice = Pick<Remark, "fix" | "remedy">;

export const ok = (message: string): Remark => ({ level: "ok", message, fix: null });
export const warning = (message: string, advice: Advice): Remark => ({ level: "warning", message, ...advice });
export const problem = (message: string, advice: Advice): Remark => ({ level: "problem", message, ...advice });
