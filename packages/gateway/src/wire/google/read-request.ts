import * as z from "zod";
import { isObject, type JsonObject, objectOf, objectsOf, stringOf } from "../../json.ts";
import { textPart } from "../../neutral/messages.ts";
import type { NeutralRequest, Part, Tool } from "../../neutral/request.ts";
import { attachment, dataUrl, splitResults } from "../content.ts";
import { checked } from "../fields.ts";
import { optionsFor } from "./options.ts";

const Content = z.object({ role: z.string().optional(), parts: z.array(z.object({})) });

const Body = z.object({
  systemInstruction: Content.nullish(),
  contents: z.array(Content).min(1),
  tools: z.array(z.object({})).nullish(),
  generationConfig: z.object({ candidateCount: z.literal(1, "the gateway gives one candidate").nullish() }).nullish(),
});

export function readRequest(body: JsonObject, model: string): NeutralRequest {
  const { systemInstruction, contents } = checked(Body, body);
  const ids = new CallIds();
  const readParts = (parts: JsonObject[]): Part[] => parts.map((part) => readPart(part, ids));
  return {
    ...optionsFor(model).read(body),
    protocol: "google",
    model,
    messages: [
      ...(systemInstruction ? [{ role: "system", parts: readParts(systemInstruction.parts) }] : []),
      ...contents.flatMap((native) =>
        splitResults({ role: native.role === "model" ? "assistant" : "user", parts: readParts(native.parts), native }),
      ),
    ],
    tools: objectsOf(body.tools).flatMap(readTools),
    native: body,
  };
}

function readTools({ functionDeclarations, ...builtIn }: JsonObject): Tool[] {
  const tools: Tool[] = objectsOf(functionDeclarations).map((native) => ({
    name: stringOf(native.name) ?? "",
    description: stringOf(native.description),
    parameters: native.parametersJsonSchema ?? native.parameters,
    native,
  }));
  return Object.keys(builtIn).length > 0 ? [...tools, { kind: "built_in", name: "", native: builtIn }] : tools;
}

function readPart(native: JsonObject, ids: CallIds): Part {
  const { text, thought, functionCall: call, functionResponse: result } = native;
  if (typeof text === "string") return { type: thought ? "reasoning" : "text", text, native };
  if (isObject(call)) {
    const name = stringOf(call.name) ?? "";
    return { type: "call", id: stringOf(call.id) ?? ids.open(name), name, arguments: objectOf(call.args), native };
  }
  if (isObject(result)) {
    const content = [textPart(resultText(result)), ...objectsOf(result.parts).map((part) => readPart(part, ids))];
    return { type: "result", callId: stringOf(result.id) ?? ids.close(String(result.name)), content, native };
  }
  const { mimeType, data } = objectOf(native.inlineData);
  if (stringOf(mimeType)?.startsWith("image/")) return { type: "image", url: dataUrl(mimeType, data), native };
  return native.inlineData || native.fileData ? attachment(native) : { type: "opaque", native };
}

export function resultText({ response }: JsonObject): string {
  return stringOf(objectOf(response).output) ?? JSON.stringify(response ?? {});
}

/** Calls need no ids here: a result answers the oldest open call of its name. */
class CallIds {
  readonly #open = new Map<string, string[]>();
  #count = 0;

  open(name: string): string {
    const id = `call_${this.#count++}`;
    const open = this.#open.get(name) ?? [];
    open.push(id);
    this.#open.set(name, open);
    return id;
  }

  close(name: string): string {
    return this.#open.get(name)?.shift() ?? "";
  }
}
