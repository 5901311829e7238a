import type { Provider } from "@aos/protocol";
import { askSecret } from "../terminal/prompts.ts";

export function askForKey({ title, link }: Pick<Provider, "title" | "link">): Promise<string> {
  return askSecret(`API key for ${title}${link ? ` (${link})` : ""}`);
}
