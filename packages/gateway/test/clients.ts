import Anthropic from "@anthropic-ai/sdk";
import { gatewayUrl } from "@aos/protocol";
import { GoogleGenAI } from "@google/genai";
import OpenAI from "openai";
import { ASK, TOKEN, TOOLS } from "./rig.ts";

const [{ content: PROMPT }] = ASK.messages;
const FUNCTIONS = TOOLS.map((tool) => tool.function);
const { model } = ASK;

export const anthropicClient = (baseURL) => new Anthropic({ baseURL, apiKey: TOKEN, authToken: null });
export const openAiClient = (origin) => new OpenAI({ baseURL: `${origin}/v1`, apiKey: TOKEN });
const ofType = (items, type) => items.filter((item) => item.type === type);

/**
 * The vendors' own clients, by protocol. Each keeps a conversation: `ask` gives the reply in one form for all, and
 * `answer` adds a result for each of its calls. Their stream helpers throw at events that are out of order.
 */
export const CLIENTS = {
  openai(origin, stream) {
    const { completions } = openAiClient(origin).chat;
    const request = { model, tools: TOOLS, messages: [{ role: "user", content: PROMPT }] };
    return {
      async ask() {
        const { choices, usage } = await (stream
          ? completions.stream(request).finalChatCompletion()
          : completions.create(request));
        const [{ message }] = choices;
        request.messages.push(message);
        const calls = (message.tool_calls ?? []).map((call) => parsed(call.function));
        return { text: message.content ?? "", calls, tokens: [usage?.prompt_tokens, usage?.completion_tokens] };
      },
      answer(content) {
        const calls = request.messages.at(-1).tool_calls;
        request.messages.push(...calls.map(({ id }) => ({ role: "tool", tool_call_id: id, content })));
      },
    };
  },

  anthropic(origin, stream) {
    const { messages } = anthropicClient(origin);
    const tools = FUNCTIONS.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters }));
    const request = { model, tools, max_tokens: 4096, messages: [{ role: "user", content: PROMPT }] };
    return {
      async ask() {
        const { content, usage } = await (stream ? messages.stream(request).finalMessage() : messages.create(request));
        request.messages.push({ role: "assistant", content });
        return {
          text: joined(ofType(content, "text")),
          calls: ofType(content, "tool_use").map(({ name, input }) => ({ name, arguments: input })),
          tokens: [usage.input_tokens, usage.output_tokens],
        };
      },
      answer(content) {
        const calls = ofType(request.messages.at(-1).content, "tool_use");
        const results = calls.map(({ id }) => ({ type: "tool_result", tool_use_id: id, content }));
        request.messages.push({ role: "user", content: results });
      },
    };
  },

  "openai-responses"(origin, stream) {
    const { responses } = openAiClient(origin);
    const tools = FUNCTIONS.map((tool) => ({ type: "function", ...tool }));
    const request = { model, tools, input: [{ role: "user", content: PROMPT }] };
    return {
      async ask() {
        const { output, usage } = await (stream
          ? responses.stream(request).finalResponse()
          : responses.create(request));
        request.input.push(...output);
        return {
          text: joined(ofType(output, "message").flatMap(({ content }) => content)),
          calls: ofType(output, "function_call").map(parsed),
          tokens: [usage?.input_tokens, usage?.output_tokens],
        };
      },
      answer(output) {
        const calls = ofType(request.input, "function_call");
        request.input.push(...calls.map(({ call_id }) => ({ type: "function_call_output", call_id, output })));
      },
    };
  },

  google(origin, stream) {
    const httpOptions = { baseUrl: gatewayUrl(origin, "local") };
    const { models } = new GoogleGenAI({ apiKey: TOKEN, vertexai: false, httpOptions });
    const functionDeclarations = FUNCTIONS.map(({ parameters, ...tool }) => ({
      ...tool,
      parametersJsonSchema: parameters,
    }));
    const contents = [{ role: "user", parts: [{ text: PROMPT }] }];
    const request = { model: "scripted", contents, config: { tools: [{ functionDeclarations }] } };
    const callsIn = (parts) => parts.flatMap(({ functionCall }) => functionCall ?? []);
    return {
      async ask() {
        const chunks = stream
          ? await Array.fromAsync(await models.generateContentStream(request))
          : [await models.generateContent(request)];
        const parts = chunks.flatMap(({ candidates }) => candidates[0].content.parts);
        const { promptTokenCount, candidatesTokenCount } = chunks.at(-1).usageMetadata ?? {};
        contents.push({ role: "model", parts });
        return {
          text: joined(parts.filter(({ thought }) => !thought)),
          calls: callsIn(parts).map(({ name, args }) => ({ name, arguments: args })),
          tokens: [promptTokenCount, candidatesTokenCount],
        };
      },
      answer(output) {
        const results = callsIn(contents.at(-1).parts).map(({ name }) => ({ name, response: { output } }));
        contents.push({ role: "user", parts: results.map((functionResponse) => ({ functionResponse })) });
      },
    };
  },
};

function joined(parts) {
  return parts.map(({ text = "" }) => text).join("");
}

function parsed(call) {
  return { name: call.name, arguments: JSON.parse(call.arguments) };
}
