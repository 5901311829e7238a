import { hash } from "node:crypto";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { type AgentModel, homeOf, type McpServer, Refusal } from "@aos/protocol";
import { referencesIn } from "@aos/protocol/agents";
import type { DriverOptions, Launch } from "../../driver.ts";
import { fingerprint } from "../../fingerprint.ts";
import { hasProjectConfig } from "./block-clones.ts";
import { ownProviders, type Providers } from "./own-providers.ts";
import { describeProviders } from "./providers.ts";
import { fingerprintConfigFolder } from "./fingerprint.ts";
import { type Config, type Layer, type Layers, merge, UserConfigReader } from "./user-config.ts";

/** The variables by which OpenCode itself behaves differently. */
const PROCESS_VARIABLES = /^(HOME|SHELL|XDG_(CONFIG|DATA|STATE|CACHE)_HOME|OPENCODE_.*|.*_proxy)$/i;

/** All that an OpenCode is started from. */
export interface LaunchConfig {
  /** Equal for two configs that one process can serve. It reads all of this only once. */
  processKey: string;
  /** Equal for two that also set up a folder alike. */
  setupKey: string;
  launch: Launch;
  /** The user's config without its providers, and with the MCP servers of aos's settings. */
  layers: Layers;
  /** The catalog's, with no secret. */
  providers: Providers;
  /** What the user's config adds to those, with the keys of direct ones. It goes to no file. */
  ownProviders: Providers;
  /** Whether OpenCode needs the user's logins. */
  logins: boolean;
  /** Whether it needs its list of all vendors' models, which holds their quirks and doubles its start and its memory. */
  vendorList: boolean;
  /** Whether the project is untrusted and may name repositories to clone. */
  blocksClones: boolean;
  fullPrompt: boolean;
  problems: string[];
}

interface Catalog {
  providers: Providers;
  key: string;
}

/** Builds a launch config for each message, from the files as they are now. */
export class LaunchConfigs {
  readonly #options: DriverOptions;
  readonly #reader = new UserConfigReader();
  readonly #catalogs = new WeakMap<readonly AgentModel[], Catalog>();

  constructor(options: DriverOptions) {
    this.#options = options;
  }

  /** Without a `model`, it is built for the likeliest. */
  build(launch: Launch, model = launch.models[0]): LaunchConfig {
    const { env, cwd, trusted, models } = launch;
    const { mcpServers: ofSettings, opencode } = this.#options.settings();
    const mcpServers = { ...ofSettings, ...launch.mcpServers };
    const { layers, problems } = this.#reader.read(env, cwd);
    const all = Object.values<Layer>({ ...layers });
    const { providers, key } = this.#catalogOf(models);
    const own = ownProviders(merge(all.map(({ config }) => Object(config.provider) as Providers)), providers, launch);
    for (const layer of all) layer.config = withoutProviders(layer.config);
    const { config: inline } = layers.OPENCODE_CONFIG_CONTENT;
    const servers = Object.entries(mcpServers).map(([name, server]) => [name, describeMcpServer(server)] as const);
    inline.mcp = { ...(inline.mcp as Config | undefined), ...Object.fromEntries(servers) };
    const logins = models.some(({ direct, native }) => direct && native.opencode);
    const vendorList = logins || model?.vendor !== undefined || model?.upstreamUrl.startsWith("https:") === true;
    const blocksClones = !trusted && hasProjectConfig(folderFor(cwd));

    const text = JSON.stringify(layers);
    const references = referencesIn(text);
    const referenced = [
      references.variables.map((name) => env[name]),
      references.files.map((path) => fingerprint(path)),
    ];
    const variables = Object.entries(env).filter(([name]) => PROCESS_VARIABLES.test(name));
    const folders = [...all.flatMap(({ folder }) => folder ?? []), join(homeOf(env), ".opencode")].map(
      fingerprintConfigFolder,
    );
    return {
      processKey: keyOf([
        trusted,
        blocksClones,
        logins,
        vendorList,
        text,
        referenced,
        variables.map(String).toSorted(),
        folders,
      ]),
      setupKey: keyOf([key, own, opencode.fullPrompt]),
      launch: { env, cwd: folderFor(cwd), trusted, models },
      layers,
      providers,
      ownProviders: own,
      logins,
      vendorList,
      blocksClones,
      fullPrompt: opencode.fullPrompt,
      problems,
    };
  }

  #catalogOf(models: readonly AgentModel[]): Catalog {
    const known = this.#catalogs.get(models);
    if (known) return known;
    const providers = describeProviders(models, this.#options.gatewayOrigin);
    const catalog = { providers, key: keyOf(providers) };
    this.#catalogs.set(models, catalog);
    return catalog;
  }
}

/** OpenCode names a folder by its real path, and decodes that once too often, as if it were part of a URL. */
function folderFor(cwd: string): string {
  const folder = realpathSync(cwd);
  const escape = /%[\da-f]{2}/i.exec(folder)?.[0];
  if (!escape) return folder;
  throw new Refusal(`OpenCode takes the "${escape}" in ${folder} for another character. Rename the folder, or use Pi.`);
}

function keyOf(value: unknown): string {
  return hash("sha256", JSON.stringify(value));
}

/** `providers` is the section's name in OpenCode's next config format. */
function withoutProviders({ provider: _provider, providers: _providers, ...rest }: Config): Config {
  return rest;
}

function describeMcpServer(server: McpServer): object {
  if ("url" in server) return { type: "remote", url: server.url, headers: server.headers };
  return { type: "local", command: [server.command, ...server.args], environment: server.env };
}
