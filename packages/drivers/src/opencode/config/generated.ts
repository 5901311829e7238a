import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Environment, PluginOptions, PluginSetup } from "@aos/protocol";
import { hasReference } from "@aos/protocol/agents";
import type { DriverOptions } from "../../driver.ts";
import { bypassProxyForLoopback } from "../../process/index.ts";
import { locateOpenCode } from "../installation.ts";
import type { LaunchConfig } from "./launch-config.ts";
import { blockClones } from "./block-clones.ts";
import { blockProjectPlugins, mirrorFolder, writeJson } from "./mirror.ts";
import { mapStrings } from "./references.ts";
import type { Config, Layer } from "./user-config.ts";

export function generatedRoot({ home }: DriverOptions): string {
  return join(home.agents, "opencode");
}

/**
 * The config of one OpenCode process, and how to start that. OpenCode rewrites the config that it loads and keeps its
 * keys in memory, so it gets a copy of the user's without them.
 */
export class GeneratedConfig {
  readonly processId: string = randomUUID();
  /** Stands in for XDG_CONFIG_HOME. */
  readonly root: string;
  readonly binary: string;
  readonly env: Environment;
  readonly #mcpValues: PluginSetup["mcpValues"] = {};
  readonly #secretVariables: Environment = {};
  /** The user's own name for each copy. */
  readonly #originals = new Map<string, string>();
  readonly #global: { file: string; config: Config };
  readonly #restore: PluginSetup["restore"];

  constructor(launchConfig: LaunchConfig, options: DriverOptions, extra: Environment = {}) {
    const { binary, ripgrepDir } = locateOpenCode(options.assetsDir);
    const { launch, layers } = launchConfig;
    const asset = (name: string): string => pathToFileURL(join(options.assetsDir, "opencode", name)).href;
    const barrier = launch.trusted ? undefined : asset("barrier.mjs");
    this.root = join(generatedRoot(options), this.processId);
    this.binary = binary;
    this.#global = this.#copy(layers.global, join(this.root, "opencode"), barrier);
    this.update(launchConfig);
    const custom = join(this.root, "aos-custom");
    const { OPENCODE_CONFIG: customFile, OPENCODE_CONFIG_DIR: customFolder } = layers;
    if (customFolder) this.#copy(customFolder, custom, barrier);

    // Listed here it follows all other plugins, so it has the last word on the config and sees each call as it runs.
    const plugin = [
      asset("plugin.mjs"),
      { socket: options.home.socket, processId: this.processId } satisfies PluginOptions,
    ];
    const inline = this.#withoutSecrets(layers.OPENCODE_CONFIG_CONTENT.config);
    const customCopy = customFile && this.#copy(customFile, this.root).file;
    this.env = bypassProxyForLoopback({
      // A plugin makes OpenCode wait for an npm install in each config folder, which offline would retry for a minute.
      npm_config_fetch_retries: "0",
      ...launch.env,
      ...extra,
      ...this.#secretVariables,
      ...(launchConfig.blocksClones && blockClones(this.root, launch.env)),
      PATH: [launch.env.PATH, ripgrepDir].filter(Boolean).join(delimiter),
      XDG_CONFIG_HOME: this.root,
      OPENCODE_CONFIG: customCopy,
      OPENCODE_CONFIG_DIR: customFolder && custom,
      OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...inline, plugin: [inline.plugin ?? []].flat().concat([plugin]) }),
      ...(!launch.trusted && { OPENCODE_DISABLE_PROJECT_CONFIG: "1" }),
      // It would skip every plugin.
      OPENCODE_PURE: undefined,
      OPENCODE_DISABLE_AUTOUPDATE: "1",
    });
    this.#restore = { XDG_CONFIG_HOME: launch.env.XDG_CONFIG_HOME ?? null, OPENCODE_SERVER_PASSWORD: null };
  }

  /** What the plugin is told, alike in a server and in a terminal. */
  setupFor({ launch, providers, ownProviders, fullPrompt }: LaunchConfig): Omit<PluginSetup, "terminal" | "tools"> {
    return {
      trusted: launch.trusted,
      fullPrompt,
      providers: { ...providers, ...ownProviders },
      atGateway: Object.keys(providers).filter((name) => providers[name]?.options),
      mcpValues: this.#mcpValues,
      restore: this.#restore,
    };
  }

  /** Keeps opencode.json true to the catalog. A running process gets its providers from the plugin. */
  update({ providers }: LaunchConfig): void {
    writeJson(this.#global.file, { ...this.#global.config, provider: providers });
  }

  /** The user is to mend their own file, not its copy. */
  withOwnPaths(message: string): string {
    return this.#originals.entries().reduce((text, [copy, original]) => text.replaceAll(copy, () => original), message);
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true });
  }

  #copy(layer: Layer, folder: string, barrier?: string): { file: string; config: Config } {
    const file = join(folder, "opencode.json");
    const config = { $schema: "https://opencode.ai/config.json", ...this.#withoutSecrets(layer.config) };
    if (layer.source) this.#originals.set(file, layer.source);
    if (layer.folder) {
      this.#originals.set(folder, layer.folder);
      mirrorFolder(layer.folder, folder);
    }
    if (barrier) blockProjectPlugins(folder, barrier);
    writeJson(file, config);
    return { file, config };
  }

  /** Any value of an MCP server may be a token. The plugin puts them back, so no copy lies on disk. */
  #withoutSecrets(config: Config): Config {
    const mcp = mapStrings(Object(config.mcp) as Config, (text, key) => {
      if (key === "type" || hasReference(text)) return text;
      const placeholder = `<aos ${Object.keys(this.#mcpValues).length}>`;
      this.#mcpValues[placeholder] = text;
      return placeholder;
    });
    const { plugin, formatter, lsp } = config;
    const withOptions = (entry: unknown): unknown =>
      Array.isArray(entry) ? [entry[0], ...this.#inVariables(entry.slice(1))] : entry;
    return {
      ...config,
      mcp,
      plugin: Array.isArray(plugin) ? plugin.map(withOptions) : plugin,
      formatter: this.#withoutEnvironments(formatter, "environment"),
      lsp: this.#withoutEnvironments(lsp, "env"),
    };
  }

  #withoutEnvironments(section: unknown, field: string): unknown {
    if (typeof section !== "object" || section === null) return section;
    const programs = Object.entries(section as Record<string, Config | null>).map(([name, program]) => [
      name,
      program?.[field] ? { ...program, [field]: this.#inVariables(program[field]) } : program,
    ]);
    return Object.fromEntries(programs);
  }

  /** The user's plugins start before aos's could put a value back, so OpenCode itself fills it in, as JSON text. */
  #inVariables<Value extends object>(values: Value): Value {
    return mapStrings(values, (text) => {
      if (hasReference(text)) return text;
      const name = `AOS_CONFIG_VALUE_${Object.keys(this.#secretVariables).length}`;
      this.#secretVariables[name] = JSON.stringify(text).slice(1, -1);
      return `{env:${name}}`;
    });
  }
}
