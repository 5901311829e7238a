import { isAbsolute, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { ContentBlock, EmbeddedResourceResource } from "@agentclientprotocol/sdk";
import { fenced, Refusal, type SentImages } from "@aos/protocol";

export interface Prompt {
  prompt: string;
  images: SentImages | undefined;
}

/** An editor splits a sentence around its mentions. They stay in place here, and what they embed follows the words. */
export function readPrompt(blocks: ContentBlock[], folder: string): Prompt {
  const images: SentImages = [];
  const embedded: string[] = [];

  function addImage(data: string): string {
    const name = `Image ${images.length + 1}`;
    images.push({ name, data });
    return `[${name}]`;
  }

  function embed(resource: EmbeddedResourceResource): string {
    const name = nameOf(resource.uri, folder);
    if ("text" in resource) {
      // In a code block, nothing that the text says is taken for the user's own order.
      embedded.push(fenced(resource.text, name.replaceAll(/[`\r\n]/g, " ")));
      return name;
    }
    if (resource.mimeType?.startsWith("image/")) return addImage(resource.blob);
    throw new Refusal(`${name} cannot be attached, since it is neither text nor an image.`);
  }

  function inWords(block: ContentBlock): string {
    switch (block.type) {
      case "text":
        return block.text;
      case "image":
        return addImage(block.data);
      case "resource":
        return embed(block.resource);
      case "resource_link":
        return mention(block.uri, folder);
      case "audio":
        throw new Refusal("A prompt cannot hold audio.");
    }
  }

  const parts = blocks.map(inWords);
  const words = parts.map((part, index) => {
    const before = parts[index - 1]?.at(-1) ?? " ";
    if (/\s/.test(before) || /^\s/.test(part)) return part;
    const areBothText = blocks[index]?.type === "text" && blocks[index - 1]?.type === "text";
    return (areBothText ? "\n" : " ") + part;
  });
  return { prompt: [words.join(""), ...embedded].join("\n\n"), images: images.length > 0 ? images : undefined };
}

/** `@PATH` has the worker attach the file, under the session's mode. */
function mention(uri: string, folder: string): string {
  const path = pathOf(uri, folder);
  if (path === undefined || /["\n]/.test(path)) return uri;
  return /\s/.test(path) ? `@"${path}"` : `@${path}`;
}

/** A selection's lines are in the fragment: "src/cart.ts#L3:9". */
function nameOf(uri: string, folder: string): string {
  const path = pathOf(uri, folder);
  return path === undefined ? uri : path + new URL(uri).hash;
}

function pathOf(uri: string, folder: string): string | undefined {
  try {
    const path = fileURLToPath(uri);
    const inside = relative(folder, path) || ".";
    return /^\.\.(\/|$)/.test(inside) || isAbsolute(inside) ? path : inside;
  } catch {
    return undefined;
  }
}
