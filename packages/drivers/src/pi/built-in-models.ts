import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";

/** Pi's catalog of one provider: by API, then by "chat:" and the model's id. */
type Catalog = Record<string, Record<string, unknown> | undefined>;

/** Reads Pi's catalog as data, since importing it would cost the worker more memory than it has in all. */
export function builtInModels(provider: string): (api: string, id: string) => boolean {
  const pi = findPackageJSON("@earendil-works/pi-coding-agent", import.meta.url) ?? "";
  const folder = join(dirname(findPackageJSON("@earendil-works/pi-ai", realpathSync(pi)) ?? ""), "dist/providers/data");
  const file = readdirSync(folder).find((name) => name === `${provider}.json`);
  const catalog = file ? (JSON.parse(readFileSync(join(folder, file), "utf8")) as Catalog) : {};
  return (api, id) => catalog[api]?.[`chat:${id}`] !== undefined;
}
