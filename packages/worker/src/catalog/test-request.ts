import type { WireProtocol } from "@aos/protocol";

const PROMPT = "Call the read_file tool on the path README.md. Write nothing else.";
const MAX_TOKENS = 4096;
const parameters = { type: "object", properties: { path: { type: "string" } }, required: ["path"] };
const TOOL = { name: "read_file", description: "Read a file." };

/** A request that asks for one tool call, in the protocol that an agent would use. `path` follows the base URL. */
export function testRequest(protocol: WireProtocol, model: string): { path: string; body: object } {
  const messages = [{ role: "user", content: PROMPT }];
  switch (protocol) {
    case "anthropic":
      return {
        path: "/messages",
        body: { model, messages, max_tokens: MAX_TOKENS, tools: [{ ...TOOL, input_schema: parameters }] },
      };
    case "google":
      return {
        path: `/models/${model}:generateContent`,
        body: {
          contents: [{ role: "user", parts: [{ text: PROMPT }] }],
          tools: [{ functionDeclarations: [{ ...TOOL, parameters }] }],
        },
      };
    case "openai-responses":
      return {
        path: "/responses",
        body: { model, input: messages, store: false, tools: [{ type: "function", ...TOOL, parameters }] },
      };
    default:
      return {
        path: "/chat/completions",
        body: { model, messages, tools: [{ type: "function", function: { ...TOOL, parameters } }] },
      };
  }
}

/** Finds the call and the text in a reply. Every protocol nests them differently, but names them much alike. */
export function readTestReply(json: string): { call?: string; text: string } | undefined {
  const reply: { call?: string; text: string } = { text: "" };
  const visit = (field: string, value: unknown): unknown => {
    if (typeof value === "string" && (field === "text" || field === "content")) reply.text += value;
    const { name, arguments: written, input, args } = Object(value) as Record<string, unknown>;
    const given = written ?? input ?? args;
    if (name === TOOL.name && given)
      reply.call = `${name} ${typeof given === "string" ? given : JSON.stringify(given)}`;
    return value;
  };
  try {
    JSON.parse(json, visit);
    return reply;
  } catch {
    return undefined;
  }
}
