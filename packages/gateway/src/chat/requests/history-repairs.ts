import { hash } from "node:crypto";
import type { Message } from "./chat-request.ts";
import { argumentsOf, isSystem, joinContents, mapCalls, mergeNeighbours, partsOf, textOf } from "./messages.ts";

// Each repair gives the same result for the same start of a conversation, so the server's prompt cache stays valid.

/** llama.cpp and Ollama refuse every request whose history holds a call that does not parse. */
export function mendBrokenCalls(messages: Message[]): Message[] {
  return mapCalls(messages, (call) => {
    const { name, arguments: written } = call.function;
    const parsed = argumentsOf(call);
    if (name && parsed && typeof written === "string") return call;
    return { ...call, function: { name: name || "unknown", arguments: JSON.stringify(parsed ?? {}) } };
  });
}

/** Gives each call a result, and turns a result without a call into the user's words. */
export function pairCalls(messages: Message[]): Message[] {
  const paired: Message[] = [];
  let open = new Set<string | null | undefined>();
  const closeOpen = (): void => {
    for (const id of open) paired.push({ role: "tool", tool_call_id: id, content: "No result was recorded." });
  };
  for (const message of messages) {
    if (message.role === "tool" && open.delete(message.tool_call_id)) {
      paired.push(message);
      continue;
    }
    closeOpen();
    open = new Set(message.tool_calls?.map(({ id }) => id));
    paired.push(
      message.role === "tool" ? { role: "user", content: `A tool's result:\n${textOf(message.content)}` } : message,
    );
  }
  closeOpen();
  return paired;
}

export function renameDeveloper(messages: Message[]): Message[] {
  return messages.map((message) => (message.role === "developer" ? { ...message, role: "system" } : message));
}

export function gatherSystem(messages: Message[], role = "system"): Message[] {
  const contents = messages.filter(isSystem).map(({ content }) => content);
  if (contents.length === 0) return messages;
  return [{ role, content: joinContents(contents) }, ...messages.filter((message) => !isSystem(message))];
}

export function systemAsUser(messages: Message[]): Message[] {
  return mergeNeighbours(gatherSystem(messages, "user"));
}

/** Mistral's templates also want the user to speak first, and the assistant between a result and the user. */
export function alternateRoles(messages: Message[]): Message[] {
  return mergeNeighbours(gatherSystem(messages)).flatMap((message, index, all) => {
    const before = all[index - 1]?.role ?? "system";
    if (message.role === "user" && before === "tool")
      return [{ role: "assistant", content: "I have the result." }, message];
    if (message.role === "assistant" && before === "system") return [{ role: "user", content: "Go on." }, message];
    return [message];
  });
}

/** Mistral takes only nine letters and digits. */
export function shortenCallIds(messages: Message[]): Message[] {
  const shorten = (id?: string | null): string =>
    id && /^[a-z\d]{9}$/i.test(id) ? id : hash("sha1", id ?? "").slice(0, 9);
  return mapCalls(messages, (call) => ({ ...call, id: shorten(call.id) })).map((message) =>
    message.role === "tool" ? { ...message, tool_call_id: shorten(message.tool_call_id) } : message,
  );
}

export function dropImages(messages: Message[]): Message[] {
  const note = { type: "text", text: "[An image was left out, because this model cannot read images.]" };
  return messages.map((message) => {
    if (!Array.isArray(message.content)) return message;
    return { ...message, content: partsOf(message.content).map((part) => (part.type === "image_url" ? note : part)) };
  });
}
