import type { FunctionTool, ResponseInputContent } from "openai/resources/responses/responses";
import { type JsonObject, stringOf } from "../../json.ts";
import { runsOf, textOf } from "../../neutral/messages.ts";
import type { Message, NeutralRequest, Part, Tool } from "../../neutral/request.ts";
import { NO_ARGUMENTS, splitSystem, writeContent } from "../content.ts";
import { listOrNone, withOptions } from "../fields.ts";
import { writeCall } from "./calls.ts";
import { options } from "./options.ts";

export function writeRequest(request: NeutralRequest): JsonObject {
  const { model, native } = request;
  const [system, messages] = splitSystem(request.messages);
  const input = messages.flatMap(writeItems);
  const onlyText = typeof native?.input === "string" && input.length === 1 && stringOf(input[0]?.content);
  return {
    // A client of another protocol does not expect its conversation to be kept.
    ...(!native && { store: false }),
    ...withOptions(request, options),
    model,
    instructions: system.length > 0 ? textOf(system) : undefined,
    input: onlyText || input,
    tools: listOrNone(writeTools(request.tools), native?.tools),
    stream: true,
  };
}

function writeTools(tools: Tool[]): object[] {
  return runsOf(tools, (one, next) => one.namespace === next.namespace).flatMap((run) => {
    const [{ namespace }] = run;
    return namespace ? { ...namespace, tools: run.map(writeTool) } : run.map(writeTool);
  });
}

function writeTool({ kind, name, description, parameters, namespace, native }: Tool): object {
  if (native) return kind ? native : { ...native, name: namespace ? native.name : name, description, parameters };
  // Here a tool is strict unless it says otherwise, which would make every argument required.
  const schema = (parameters ?? NO_ARGUMENTS) as JsonObject;
  return { type: "function", name, description, parameters: schema, strict: false } satisfies FunctionTool;
}

function writeItems({ role, parts, native }: Message): JsonObject[] {
  if (parts.length === 0) return native ? [{ ...native, content: [] }] : [];
  return runsOf(parts, (one, next) => isContent(one) && isContent(next)).flatMap<JsonObject>((run) => {
    const [first] = run;
    if (!isContent(first)) return writeItem(first);
    const content = writeContent(run, (part) => writePart(part, role));
    return content || native ? { ...native, role, content } : [];
  });
}

/** Whether it stands inside a message, and is not an item itself. */
function isContent(part: Part): boolean {
  return part.type === "text" || part.type === "image" || (part.type === "opaque" && part.text !== undefined);
}

function writeItem(part: Part): JsonObject | [] {
  if (part.type === "call") return writeCall(part);
  if (part.type !== "result") return part.native ?? [];
  const output = writeContent(part.content, (each) => writePart(each, "tool"));
  return { type: "function_call_output", ...part.native, call_id: part.callId, output };
}

function writePart(part: Part, role: string): ResponseInputContent | JsonObject | [] {
  if (part.type === "text")
    return { type: role === "assistant" ? "output_text" : "input_text", ...part.native, text: part.text };
  if (part.type === "image") return part.native ?? { type: "input_image", image_url: part.url, detail: "auto" };
  return part.native ?? [];
}
