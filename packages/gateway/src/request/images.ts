import { hash } from "node:crypto";
import { joinTexts, textPart } from "../neutral/messages.ts";
import type { ImagePart, Message, Part } from "../neutral/request.ts";

export function fingerprint({ url }: ImagePart): string {
  return hash("sha1", url);
}

export function imagesIn(parts: Part[]): ImagePart[] {
  return parts.flatMap((part) => {
    if (part.type === "result") return imagesIn(part.content);
    return part.type === "image" ? part : [];
  });
}

/** Puts a note in the place of each unwanted image, so that the model does not take it for seen. */
export function dropImages(
  messages: Message[],
  why: string,
  unwanted: (image: ImagePart) => boolean = () => true,
): Message[] {
  const note = textPart(`[An image was left out, because ${why}.]`);
  const dropFrom = (parts: Part[]): Part[] => {
    const changed = parts.map((part) => {
      if (part.type === "result") return { ...part, content: dropFrom(part.content) };
      return part.type === "image" && unwanted(part) ? note : part;
    });
    return changed.includes(note) ? joinTexts(changed) : changed;
  };
  return messages.map((message) => ({ ...message, parts: dropFrom(message.parts) }));
}
