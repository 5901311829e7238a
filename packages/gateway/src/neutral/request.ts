import type { WireProtocol } from "@aos/protocol";
import type { JsonObject } from "../json.ts";

/**
 * Each node keeps the JSON that it was read from, and a codec writes its own fields over that. So signatures, cache
 * marks and vendor fields survive any change that is made by spreading. A node that aos makes needs none.
 */
export interface Native {
  native?: JsonObject;
}

/** A request in no protocol's form. Change it by making a copy. */
export interface NeutralRequest extends RequestOptions, Native {
  /** The protocol in which every `native` of this request is written. */
  protocol: WireProtocol;
  model: string;
  /** The system prompt is the first of them. */
  messages: Message[];
  tools: Tool[];
  /** The field by which it refers to a history that only its own kind of server has. */
  storedHistory?: string;
}

export interface RequestOptions {
  toolChoice?: ToolChoice;
  parallelCalls?: boolean;
  maxTokens?: number;
  reasoningEffort?: string;
  temperature?: number;
  topP?: number;
  topK?: number;
  minP?: number;
  seed?: number;
  frequencyPenalty?: number;
  presencePenalty?: number;
  stop?: string[];
  /** The reply must be JSON, and follow the schema if there is one. */
  json?: { schema?: JsonObject };
  /** Chat completions count a stream's tokens only when asked to. */
  streamUsage?: boolean;
}

export type ToolChoice = "auto" | "none" | "required" | { name: string };

export interface Tool extends Native {
  /** Empty for a built-in tool that is not called by name. */
  name: string;
  description?: string;
  /** A JSON Schema. */
  parameters?: unknown;
  /** A freeform tool takes one text, which is its `input` argument here. Only its vendor knows a built-in one. */
  kind?: "freeform" | "built_in";
  /** The group that it came in, without the group's tools. */
  namespace?: JsonObject;
}

/** Results stand only in the role "tool". Chat templates may know roles beyond these. */
export type Role = "system" | "developer" | "user" | "assistant" | "tool" | (string & {});

export interface Message extends Native {
  role: Role;
  parts: Part[];
}

export type Part = TextPart | ImagePart | ReasoningPart | CallPart | ResultPart | OpaquePart;

export interface TextPart extends Native {
  type: "text";
  text: string;
}

export interface ImagePart extends Native {
  type: "image";
  /** A `data:` URL, or an address. */
  url: string;
}

export interface ReasoningPart extends Native {
  type: "reasoning";
  text: string;
  /** Its name in a chat completion. */
  field?: string;
}

export interface CallPart extends Native {
  type: "call";
  id: string;
  name: string;
  /** JSON text, or the object itself, as the protocol had them. */
  arguments: string | JsonObject;
}

export interface ResultPart extends Native {
  type: "result";
  callId: string;
  content: Part[];
}

/** What only its own protocol can carry. */
export interface OpaquePart {
  type: "opaque";
  native: JsonObject;
  /** What a model of another protocol reads in its place. */
  text?: string;
  /** Tools that are on offer from here on. */
  tools?: Tool[];
}
