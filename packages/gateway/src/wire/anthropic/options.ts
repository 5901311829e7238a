import type { ToolChoice as WireChoice } from "@anthropic-ai/sdk/resources/messages";
import { isObject, type JsonObject, numberOf, objectOf, stringOf } from "../../json.ts";
import type { RequestOptions, ToolChoice } from "../../neutral/request.ts";
import { type NumberFields, type OptionsCodec, readNumbers, readStop, writeNumbers } from "../fields.ts";

const NUMBERS: NumberFields = { maxTokens: "max_tokens", temperature: "temperature", topP: "top_p", topK: "top_k" };
const EFFORTS: Record<string, string | undefined> = { none: undefined, minimal: "low" };

export const options: OptionsCodec = {
  read(body) {
    const choice = objectOf(body.tool_choice);
    const { effort, format } = objectOf(body.output_config);
    return {
      ...readNumbers(NUMBERS, body),
      reasoningEffort: stringOf(effort),
      stop: readStop(body.stop_sequences),
      toolChoice: readToolChoice(choice),
      parallelCalls: choice.disable_parallel_tool_use === true ? false : undefined,
      json: isObject(format) ? { schema: objectOf(format.schema) } : undefined,
    };
  },

  write(given, body) {
    const { reasoningEffort: effort = "none", json } = given;
    return {
      ...writeNumbers(NUMBERS, given),
      stop_sequences: given.stop,
      tool_choice: writeToolChoice(given),
      thinking: canThink(given, body) ? body.thinking : undefined,
      output_config: {
        effort: effort in EFFORTS ? EFFORTS[effort] : effort,
        format: json?.schema && { type: "json_schema", schema: json.schema },
      },
    };
  },
};

/** Anthropic refuses to think at another temperature than 1, before a forced call, or with no room for the answer. */
function canThink(given: RequestOptions, body: JsonObject): boolean {
  const { temperature = 1, maxTokens = Infinity, reasoningEffort, toolChoice } = given;
  const budget = numberOf(objectOf(body.thinking).budget_tokens) ?? 0;
  const forced = toolChoice === "required" || typeof toolChoice === "object";
  return temperature === 1 && maxTokens > budget && reasoningEffort !== "none" && !forced;
}

function readToolChoice({ type, name }: JsonObject): ToolChoice | undefined {
  if (type === "auto" || type === "none") return type;
  if (type === "any") return "required";
  return typeof name === "string" ? { name } : undefined;
}

function writeToolChoice({ toolChoice, parallelCalls }: RequestOptions): WireChoice | undefined {
  const serial = parallelCalls === false ? { disable_parallel_tool_use: true } : undefined;
  if (toolChoice === "none") return { type: "none" };
  if (toolChoice === "required") return { type: "any", ...serial };
  if (typeof toolChoice === "object") return { type: "tool", ...toolChoice, ...serial };
  return toolChoice || serial ? { type: "auto", ...serial } : undefined;
}
