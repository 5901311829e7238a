export { mendCalls } from "./calls/mend-calls.ts";
export { addsToReply, LONGEST_ACKNOWLEDGEMENT } from "./adds-to-reply.ts";
export { describeTools, renderCall } from "./calls/prompt.ts";
export { EMPTY } from "./faults.ts";
export { judgeText } from "./judge-text.ts";
export { LoopDetector } from "./loops/loop-detector.ts";
export { phrases } from "./promises/language.ts";
export { ReplyReader } from "./reply-reader.ts";
export type { CallDelta, Fault, Repair, Reply, Shown, ModelCall, ToolSchema } from "./types.ts";
