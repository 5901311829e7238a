import type { ChatCompletionCreateParams } from "openai/resources/chat/completions";
import { booleanOf, numberOf, objectOf, stringOf } from "../../json.ts";
import type { RequestOptions, ToolChoice } from "../../neutral/request.ts";
import { type NumberFields, type OptionsCodec, readNumbers, readStop, writeNumbers } from "../fields.ts";

export const SAMPLING: NumberFields = {
  temperature: "temperature",
  topP: "top_p",
  topK: "top_k",
  minP: "min_p",
  seed: "seed",
  frequencyPenalty: "frequency_penalty",
  presencePenalty: "presence_penalty",
};

export const options: OptionsCodec = {
  read(body) {
    const { type, json_schema: described } = objectOf(body.response_format);
    return {
      ...readNumbers(SAMPLING, body),
      maxTokens: numberOf(body.max_completion_tokens ?? body.max_tokens),
      reasoningEffort: stringOf(body.reasoning_effort),
      stop: readStop(body.stop),
      toolChoice: readToolChoice(body.tool_choice, objectOf(objectOf(body.tool_choice).function).name),
      parallelCalls: booleanOf(body.parallel_tool_calls),
      json: readFormat(type, objectOf(described).schema),
      streamUsage: booleanOf(objectOf(body.stream_options).include_usage),
    };
  },

  write({ toolChoice, json, streamUsage, ...rest }, body) {
    const schemaFormat = { type: "json_schema", json_schema: { name: "reply", schema: json?.schema } } as const;
    return {
      ...writeNumbers(SAMPLING, rest),
      [body.max_completion_tokens ? "max_completion_tokens" : "max_tokens"]: rest.maxTokens,
      reasoning_effort: rest.reasoningEffort,
      ...({
        stop: rest.stop,
        tool_choice: typeof toolChoice === "object" ? { type: "function", function: toolChoice } : toolChoice,
        parallel_tool_calls: rest.parallelCalls,
        response_format: json && (json.schema ? schemaFormat : { type: "json_object" }),
        stream_options: { include_usage: streamUsage },
      } satisfies Partial<ChatCompletionCreateParams>),
    };
  },
};

/** In OpenAI's words, which its Responses API shares. */
export function readToolChoice(choice: unknown, name: unknown): ToolChoice | undefined {
  if (choice === "auto" || choice === "none" || choice === "required") return choice;
  return typeof name === "string" ? { name } : undefined;
}

export function readFormat(type: unknown, schema: unknown): RequestOptions["json"] {
  if (type === "json_schema") return { schema: objectOf(schema) };
  return type === "json_object" ? {} : undefined;
}
