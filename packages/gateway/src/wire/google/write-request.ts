import type { Content, FunctionDeclaration, Part as WirePart } from "@google/genai";
import { type JsonObject, objectOf, stringOf } from "../../json.ts";
import { argumentsObject, callsIn, ofType, textOf } from "../../neutral/messages.ts";
import type { CallPart, NeutralRequest, Part, ResultPart, Tool } from "../../neutral/request.ts";
import { joinResults, readDataUrl, splitSystem } from "../content.ts";
import { listOrNone, withOptions } from "../fields.ts";
import { optionsFor } from "./options.ts";
import { resultText } from "./read-request.ts";

export function writeRequest(request: NeutralRequest): JsonObject {
  const [system, messages] = splitSystem(request.messages);
  const toolNames = new Map(callsIn(messages).map(({ id, name }) => [id, name]));
  const writeParts = (parts: Part[]): WirePart[] =>
    parts.flatMap((part) => (part.type === "result" ? writeResult(part, toolNames.get(part.callId)) : writePart(part)));
  const contents = joinResults(messages).map(({ role, parts, native }): Content => {
    // A client may leave the user's role out.
    const userRole = native && native.role !== "model" ? stringOf(native.role) : "user";
    return { ...native, role: role === "assistant" ? "model" : userRole, parts: writeParts(parts) };
  });
  const instruction = { ...objectOf(request.native?.systemInstruction), parts: writeParts(system) };
  return {
    ...withOptions(request, optionsFor(request.model)),
    systemInstruction: system.length > 0 ? instruction : undefined,
    contents: contents.filter(({ parts }) => parts?.length),
    tools: listOrNone(writeTools(request.tools), request.native?.tools),
  };
}

function writeTools(tools: Tool[]): object[] {
  const functionDeclarations = tools.filter(({ kind }) => kind !== "built_in").map(writeTool);
  const builtIn = tools.flatMap(({ kind, native }) => (kind === "built_in" && native ? [native] : []));
  return functionDeclarations.length > 0 ? [{ functionDeclarations }, ...builtIn] : builtIn;
}

/** `parameters` takes only a part of JSON Schema, so it is used only where the client chose it. */
function writeTool({ name, description, parameters, native }: Tool): FunctionDeclaration {
  return { ...native, name, description, [native?.parameters ? "parameters" : "parametersJsonSchema"]: parameters };
}

export function writeCall(call: CallPart): WirePart {
  const { native, name } = call;
  const given = objectOf(native?.functionCall);
  const id = given.id === undefined ? undefined : call.id;
  return { ...native, functionCall: { ...given, id, name, args: argumentsObject(call) } };
}

function writePart(part: Exclude<Part, ResultPart>): WirePart[] {
  const { native } = part;
  if (part.type === "call") return [writeCall(part)];
  if (part.type === "text") return part.text || native ? [{ ...native, text: part.text }] : [];
  if (native) return [native];
  if (part.type !== "image") return [];
  const image = readDataUrl(part.url);
  return [
    image ? { inlineData: { mimeType: image.mediaType, data: image.data } } : { fileData: { fileUri: part.url } },
  ];
}

/** Only Gemini 3 takes images inside a result, so those of another protocol's results follow it. */
function writeResult({ callId, content, native }: ResultPart, name = "unknown"): WirePart[] {
  const output = textOf(content);
  const media = content.flatMap((part) => (part.type === "image" || part.type === "opaque" ? writePart(part) : []));
  if (!native) return [{ functionResponse: { name, response: { output } } }, ...media];
  const given = objectOf(native.functionResponse);
  const unchanged = ofType(content, "text").length === 1 && output === resultText(given);
  const changes = {
    id: given.id && callId,
    ...(!unchanged && { response: { output } }),
    parts: listOrNone(media, given.parts),
  };
  return [{ ...native, functionResponse: { ...given, ...changes } as JsonObject }];
}
