import { objectOf, objectsOf, stringOf } from "../json.ts";
import { tokensOf } from "../usage.ts";
import type { Protocol } from "./protocol.ts";

export const responses: Protocol = {
  override: (body, { temperature, maxTokens, reasoningEffort }) => ({
    ...body,
    temperature: temperature ?? body.temperature,
    max_output_tokens: maxTokens ?? body.max_output_tokens,
    ...(reasoningEffort && { reasoning: { ...objectOf(body.reasoning), effort: reasoningEffort } }),
  }),

  read({ type, item, response }, observed) {
    observed.begun ||= type === "response.output_item.added";
    if (type === "response.output_item.done") {
      const { type: kind, content, name, arguments: input } = objectOf(item);
      if (String(kind).endsWith("_call")) observed.calls += JSON.stringify([name, input]);
      if (kind === "message")
        for (const { text, refusal } of objectsOf(content)) observed.text += stringOf(text ?? refusal) ?? "";
    }
    if (type !== "response.completed" && type !== "response.incomplete") return;
    const { usage, incomplete_details: details } = objectOf(response);
    const { input_tokens, output_tokens, input_tokens_details } = objectOf(usage);
    observed.tokens = tokensOf(input_tokens, output_tokens, objectOf(input_tokens_details).cached_tokens);
    observed.finishReason = stringOf(objectOf(details).reason) ?? type.slice("response.".length);
    observed.closed = true;
  },

  eventsOf: (response) => [
    ...objectsOf(response.output).map((item) => ({ type: "response.output_item.done", item })),
    { type: `response.${stringOf(response.status)}`, response },
  ],
};
