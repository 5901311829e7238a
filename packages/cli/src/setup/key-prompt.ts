import type { Provider } from "@aos/protocol";
import { askSecret } from "../terminal/prompts.ts";

export function lacksKey({ obstacle }: Provider): boolean {
  return obstacle?.kind === "no_key" || obstacle?.kind === "key_rejected";
}

export function askForKey({ title, link }: Pick<Provider, "title" | "link">): Promise<string> {
  return askSecret(`API key for ${title}${link ? ` (${link})` : ""}`);
}
