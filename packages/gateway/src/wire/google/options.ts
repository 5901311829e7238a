import { isObject, type JsonObject, objectOf, stringOf } from "../../json.ts";
import type { ToolChoice } from "../../neutral/request.ts";
import { type NumberFields, type OptionsCodec, readNumbers, readStop, writeNumbers } from "../fields.ts";

const NUMBERS: NumberFields = {
  maxTokens: "maxOutputTokens",
  temperature: "temperature",
  topP: "topP",
  topK: "topK",
  seed: "seed",
};
const MODES = { auto: "AUTO", none: "NONE", required: "ANY" } as const;
const THINKING_BUDGETS: Record<string, number> = { none: 0, minimal: 512, low: 1024, medium: 8192 };
const LARGEST_THINKING_BUDGET = 24_576;

export function optionsFor(model: string): OptionsCodec {
  return {
    read(body) {
      const config = objectOf(body.generationConfig);
      const schema = config.responseJsonSchema ?? config.responseSchema;
      return {
        ...readNumbers(NUMBERS, config),
        reasoningEffort: stringOf(objectOf(config.thinkingConfig).thinkingLevel)?.toLowerCase(),
        stop: readStop(config.stopSequences),
        toolChoice: readToolChoice(objectOf(objectOf(body.toolConfig).functionCallingConfig)),
        json:
          config.responseMimeType === "application/json"
            ? { schema: isObject(schema) ? schema : undefined }
            : undefined,
      };
    },

    write: ({ toolChoice, json, reasoningEffort, ...rest }, body) => ({
      generationConfig: {
        ...writeNumbers(NUMBERS, rest),
        stopSequences: rest.stop,
        responseMimeType: json && "application/json",
        responseJsonSchema: json?.schema,
        thinkingConfig: reasoningEffort && {
          includeThoughts: objectOf(objectOf(body.generationConfig).thinkingConfig).includeThoughts,
          ...writeThinking(model, reasoningEffort),
        },
      },
      toolConfig: toolChoice && { functionCallingConfig: writeToolChoice(toolChoice) },
    }),
  };
}

function readToolChoice({ mode, allowedFunctionNames: names }: JsonObject): ToolChoice | undefined {
  if (mode === MODES.none) return "none";
  if (mode !== MODES.required) return mode ? "auto" : undefined;
  return Array.isArray(names) && names.length === 1 ? { name: String(names[0]) } : "required";
}

function writeToolChoice(choice: ToolChoice): JsonObject {
  if (typeof choice === "string") return { mode: MODES[choice] };
  return { mode: MODES.required, allowedFunctionNames: [choice.name] };
}

/** Gemini 2.5 takes a budget, and later models a level. */
function writeThinking(model: string, effort: string): JsonObject {
  if (model.includes("2.5")) return { thinkingBudget: THINKING_BUDGETS[effort] ?? LARGEST_THINKING_BUDGET };
  if (effort === "none") return { thinkingLevel: "minimal" };
  return { thinkingLevel: effort in THINKING_BUDGETS ? effort : "high" };
}
