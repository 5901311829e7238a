import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";
import type { WireProtocol } from "../agent-model.ts";

/** Pi's names for the APIs that the gateway speaks. */
export const PI_PROTOCOLS: ReadonlyMap<string, WireProtocol> = new Map([
  ["openai-completions", "openai"],
  ["openai-responses", "openai-responses"],
  ["anthropic-messages", "anthropic"],
  ["google-generative-ai", "google"],
]);

/** By API, then by "chat:" and the model's id. */
type PiCatalog = Record<string, Record<string, Record<string, unknown>>>;

/** The package.json of the Pi that is installed with aos. */
export function piManifest(): string {
  return findPackageJSON("@earendil-works/pi-coding-agent", import.meta.url) ?? "";
}

export function piFile(path: string): string {
  return join(dirname(piManifest()), "dist", path);
}

/** Pi knows one vendor by another name than aos does. */
export function piProviderName(vendor: string): string {
  return vendor === "moonshot" ? "moonshotai" : vendor;
}

/** Reads Pi's models of one provider as data, since importing them would cost the worker more memory than it has. */
export function piCatalog(provider: string): PiCatalog | undefined {
  const library = findPackageJSON("@earendil-works/pi-ai", realpathSync(piManifest())) ?? "";
  const folder = join(dirname(library), "dist/providers/data");
  const file = readdirSync(folder).find((name) => name === `${piProviderName(provider)}.json`);
  return file ? (JSON.parse(readFileSync(join(folder, file), "utf8")) as PiCatalog) : undefined;
}
