export * from "./calls.ts";
export type { ChatMessage, ChatRequest, ScriptedCall, ScriptedReply } from "./reply.ts";
export * from "./server.ts";
