import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Environment, expandHome, homeOf, messageOf, parseJsonc } from "@aos/protocol";
import { agentFolders, fillInFiles, fillInUnquoted, OPENCODE_FILES, OPENCODE_GLOBAL_FILES } from "@aos/protocol/agents";
import deepmerge from "deepmerge";
import { fillIn, mapStrings } from "./references.ts";

export type Config = Record<string, unknown>;

/** One place that OpenCode takes the user's config from. Every path in `config` is absolute. */
export interface Layer {
  config: Config;
  /** Where the user would mend it. */
  source: string;
  /** With the agents, commands and plugins that belong to it. */
  folder?: string;
}

/** In the order that OpenCode reads them. The last three come from its variables. */
export interface Layers {
  global: Required<Layer>;
  OPENCODE_CONFIG?: Layer;
  OPENCODE_CONFIG_DIR?: Layer;
  OPENCODE_CONFIG_CONTENT: Layer;
}

/** Reads the user's config anew for each message, and remembers the last good state of each file. */
export class UserConfigReader {
  readonly #lastGood = new Map<string, Config>();

  /** `problems` tells of the files that do not parse now. */
  read(env: Environment, cwd: string): { layers: Layers; problems: string[] } {
    const problems: string[] = [];
    const fromFiles = (paths: string[]): Layer => {
      const found = paths.filter((path) => existsSync(path));
      return { config: merge(found.map((path) => this.#readFile(path, env, problems))), source: found.join(" or ") };
    };
    const fromFolder = (folder: string, names: string[]): Required<Layer> => ({
      ...fromFiles(names.map((name) => join(folder, name))),
      folder,
    });
    const { OPENCODE_CONFIG: file, OPENCODE_CONFIG_DIR: folder, OPENCODE_CONFIG_CONTENT = "" } = env;
    const source = "OPENCODE_CONFIG_CONTENT";
    const globalFolder = resolve(agentFolders(env).openCodeConfig);
    const layers = {
      global: fromFolder(globalFolder, OPENCODE_GLOBAL_FILES),
      ...(file && { OPENCODE_CONFIG: fromFiles([resolve(cwd, file)]) }),
      ...(folder && { OPENCODE_CONFIG_DIR: fromFolder(resolve(cwd, folder), OPENCODE_FILES) }),
      OPENCODE_CONFIG_CONTENT: { config: parseConfig(OPENCODE_CONFIG_CONTENT, source, cwd, env), source },
    };
    return { layers, problems };
  }

  #readFile(path: string, env: Environment, problems: string[]): Config {
    try {
      const config = parseConfig(readFileSync(path, "utf8"), path, dirname(path), env);
      this.#lastGood.set(path, config);
      return config;
    } catch (error) {
      const lastGood = this.#lastGood.get(path);
      // Going on without the file would drop the user's deny rules.
      if (!lastGood) throw error;
      problems.push(`${messageOf(error)} OpenCode keeps its last good state.`);
      return lastGood;
    }
  }
}

function parseConfig(text: string, name: string, folder: string, env: Environment): Config {
  const absolute = (path: string): string => resolve(folder, expandHome(path, homeOf(env)));
  const anchor = (value: string): string => fillInFiles(value, (path) => `{file:${absolute(fillIn(path, env))}}`);
  const json = fillInUnquoted(text, (reference) => fillIn(anchor(reference), env));
  const config = mapStrings(Object(parseJsonc(Buffer.from(json), name)) as Config, anchor);
  if (!Array.isArray(config.plugin)) return config;
  const locate = (spec: unknown): unknown => (typeof spec === "string" && spec.startsWith(".") ? absolute(spec) : spec);
  const plugin = config.plugin.map((entry) =>
    Array.isArray(entry) ? [locate(entry[0]), ...entry.slice(1)] : locate(entry),
  );
  return { ...config, plugin };
}

/** As OpenCode merges its files: deeply, and a later list replaces an earlier one. */
export function merge<Section extends object>(sections: Section[]): Section {
  return deepmerge.all<Section>(sections, { arrayMerge: (_, later) => later as unknown[] });
}
