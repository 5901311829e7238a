import { type JsonObject, stringOf } from "../../json.ts";
import { argumentsText } from "../../neutral/messages.ts";
import type { CallPart, Tool } from "../../neutral/request.ts";
import { freeformInput } from "../content.ts";

/** No other protocol has namespaces, so a tool's namespace becomes the start of its name. */
export function fullName(namespace: unknown, name: unknown): string {
  const start = stringOf(namespace)?.replace(/(__)?$/, "__") ?? "";
  return start + (stringOf(name) ?? "");
}

export function isCall({ type }: JsonObject): boolean {
  return type === "function_call" || type === "custom_tool_call";
}

export function readCall(native: JsonObject): CallPart {
  return {
    type: "call",
    id: stringOf(native.call_id) ?? "",
    name: fullName(native.namespace, native.name),
    arguments: native.type === "custom_tool_call" ? { input: native.input } : (stringOf(native.arguments) ?? ""),
    native,
  };
}

/** `tool` is the one that it calls, where that is known. */
export function writeCall(call: CallPart, tool?: Tool): JsonObject {
  const { native } = call;
  const item = { ...native, call_id: call.id, ...namesOf(call, tool) };
  const freeform = tool ? tool.kind === "freeform" : native?.type === "custom_tool_call";
  if (freeform) return { ...item, type: "custom_tool_call", input: freeformInput(call), arguments: undefined };
  return { ...item, type: "function_call", arguments: argumentsText(call) };
}

function namesOf({ name, native }: CallPart, tool: Tool | undefined): JsonObject | undefined {
  if (tool?.namespace) return { namespace: tool.namespace.name, name: tool.native?.name };
  return native && fullName(native.namespace, native.name) === name ? undefined : { namespace: undefined, name };
}
