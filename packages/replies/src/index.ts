export { addsToReply, LONGEST_ACKNOWLEDGEMENT } from "./adds-to-reply.ts";
export { describeTools, renderCall } from "./calls/prompt.ts";
export { EMPTY, MISFIRED_WORK } from "./faults.ts";
export { judgeText } from "./judge-text.ts";
export { LoopDetector } from "./loops/loop-detector.ts";
export { readOrder } from "./orders/order.ts";
export { shirking } from "./orders/shirking.ts";
export { ReplyReader } from "./reply-reader.ts";
export type { CallDelta, Fault, Repair, Reply, Shown, ToolCall, ToolSchema } from "./types.ts";
