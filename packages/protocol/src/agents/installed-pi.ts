import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";

/** By API, then by "chat:" and the model's id. */
type PiCatalog = Record<string, Record<string, unknown>>;

/** The package.json of the Pi that is installed with aos. */
export function piManifest(): string {
  return findPackageJSON("@earendil-works/pi-coding-agent", import.meta.url) ?? "";
}

export function piFile(path: string): string {
  return join(dirname(piManifest()), "dist", path);
}

/** Reads Pi's models of one provider as data, since importing them would cost the worker more memory than it has. */
export function piCatalog(provider: string): PiCatalog | undefined {
  const library = findPackageJSON("@earendil-works/pi-ai", realpathSync(piManifest())) ?? "";
  const folder = join(dirname(library), "dist/providers/data");
  const file = readdirSync(folder).find((name) => name === `${provider}.json`);
  return file ? (JSON.parse(readFileSync(join(folder, file), "utf8")) as PiCatalog) : undefined;
}
