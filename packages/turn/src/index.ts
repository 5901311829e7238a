export { addUsage, Budget } from "./budget.ts";
export { type Clock, SYSTEM_CLOCK } from "./clock.ts";
export { type Cause, STOPPED } from "./endings/cause.ts";
export { composeEnding, type EndingFacts, NEXT_STEP } from "./endings/compose.ts";
export { describeCause } from "./endings/wording.ts";
export { Halt } from "./halt.ts";
export type * from "./ports.ts";
export { NO_RESULT } from "./tools/decision.ts";
export { Turn } from "./turn.ts";
