export { createAssistant, type TurnAssistant } from "./assistant.ts";
export { type Attachments, attachFiles } from "./attachments/attach.ts";
export type { AssistOptions } from "./options.ts";
export type { ProjectFiles } from "./project-files.ts";
