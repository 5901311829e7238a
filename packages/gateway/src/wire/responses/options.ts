import type { ResponseCreateParams } from "openai/resources/responses/responses";
import { booleanOf, objectOf, stringOf } from "../../json.ts";
import { readFormat, readToolChoice } from "../chat/options.ts";
import { type NumberFields, type OptionsCodec, readNumbers, writeNumbers } from "../fields.ts";

const NUMBERS: NumberFields = { maxTokens: "max_output_tokens", temperature: "temperature", topP: "top_p" };

export const options: OptionsCodec = {
  read(body) {
    const { type, schema } = objectOf(objectOf(body.text).format);
    return {
      ...readNumbers(NUMBERS, body),
      reasoningEffort: stringOf(objectOf(body.reasoning).effort),
      toolChoice: readToolChoice(body.tool_choice, objectOf(body.tool_choice).name),
      parallelCalls: booleanOf(body.parallel_tool_calls),
      json: readFormat(type, schema),
    };
  },

  write({ toolChoice, json, ...rest }) {
    const schemaFormat = json?.schema && ({ type: "json_schema", name: "reply", schema: json.schema } as const);
    return {
      ...writeNumbers(NUMBERS, rest),
      reasoning: { effort: rest.reasoningEffort },
      ...({
        tool_choice: typeof toolChoice === "object" ? { type: "function", ...toolChoice } : toolChoice,
        parallel_tool_calls: rest.parallelCalls,
        text: { format: json && (schemaFormat ?? { type: "json_object" }) },
      } satisfies Partial<ResponseCreateParams>),
    };
  },
};
