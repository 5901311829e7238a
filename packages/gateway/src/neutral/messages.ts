import { randomBytes } from "node:crypto";
import { type JsonObject, parseObject } from "../json.ts";
import type { CallPart, Message, NeutralRequest, Part, Role, TextPart, Tool } from "./request.ts";

export function textPart(text: string): TextPart {
  return { type: "text", text };
}

export function textMessage(role: Role, text: string): Message {
  return { role, parts: [textPart(text)] };
}

export function ofType<Type extends Part["type"]>(parts: Part[], type: Type): Extract<Part, { type: Type }>[] {
  return parts.filter((part): part is Extract<Part, { type: Type }> => part.type === type);
}

export function textOf(parts: Part[]): string {
  return ofType(parts, "text")
    .map(({ text }) => text)
    .join("\n\n");
}

export function isSystem({ role }: Message): boolean {
  return role === "system" || role === "developer";
}

/** `flatMap` takes several times as long, and this runs over the whole history for each request. */
export function partsOf(messages: Message[]): Part[] {
  const all: Part[] = [];
  for (const { parts } of messages) for (const part of parts) all.push(part);
  return all;
}

export function callsIn(messages: Message[]): CallPart[] {
  return ofType(partsOf(messages), "call");
}

export function argumentsText({ arguments: given }: CallPart): string {
  return typeof given === "string" ? given : JSON.stringify(given);
}

/** Empty where they are no JSON object. */
export function argumentsObject({ arguments: given }: CallPart): JsonObject {
  return typeof given === "string" ? (parseObject(given) ?? {}) : given;
}

/** Nine letters and digits, the one form that every chat template takes. */
export function newCallId(): string {
  return randomBytes(5).toString("hex").slice(1);
}

/** The request's tools, and those that were added in the course of the conversation. */
export function allTools({ tools, messages }: NeutralRequest): Tool[] {
  return [...tools, ...ofType(partsOf(messages), "opaque").flatMap((part) => part.tools ?? [])];
}

/** Changes every part, also those inside results. A part for which `change` gives nothing is left out. */
export function mapParts(messages: Message[], change: (part: Part) => Part | undefined): Message[] {
  const changeAll = (parts: Part[]): Part[] =>
    parts.flatMap(
      (part) => change(part.type === "result" ? { ...part, content: changeAll(part.content) } : part) ?? [],
    );
  return messages.map((message) => ({ ...message, parts: changeAll(message.parts) }));
}

/** Splits a list wherever two neighbours do not belong together. */
export function runsOf<Item>(items: Item[], together: (one: Item, next: Item) => boolean): [Item, ...Item[]][] {
  const runs: [Item, ...Item[]][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && together(run.at(-1) as Item, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Joins each run of messages that have the same one of these roles. */
export function mergeNeighbours(messages: Message[], roles: Role[] = ["user", "assistant"]): Message[] {
  return runsOf(messages, (one, next) => one.role === next.role && roles.includes(one.role)).map((run) =>
    run.length === 1 ? run[0] : { ...run[0], parts: joinTexts(partsOf(run)) },
  );
}

/** Makes neighbouring texts one plain text, since some templates take nothing else. */
export function joinTexts(parts: Part[]): Part[] {
  const filled = parts.filter((part) => part.type !== "text" || part.text !== "");
  return runsOf(filled, (one, next) => one.type === "text" && next.type === "text").map((run) =>
    run[0].type === "text" ? textPart(textOf(run)) : run[0],
  );
}
