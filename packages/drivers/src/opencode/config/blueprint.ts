import { hash } from "node:crypto";
import { join } from "node:path";
import type { AgentModel, McpServer } from "@aos/protocol";
import type { DriverOptions, Launch } from "../../driver.ts";
import { ownProviders, type Providers } from "./own-providers.ts";
import { describeProviders } from "./providers.ts";
import { stamp, stampConfigFolder } from "./stamp.ts";
import { type Config, homeOf, referencesIn, type UserConfig, UserConfigReader } from "./user-config.ts";

/** The variables by which OpenCode itself behaves differently. */
const PROCESS_VARIABLES = /^(HOME|SHELL|XDG_(CONFIG|DATA|STATE|CACHE)_HOME|OPENCODE_.*|.*_proxy)$/i;

/** All that an OpenCode is started from. */
export interface Blueprint {
  /** Equal for two blueprints that one process can serve. It reads all of this only once. */
  processKey: string;
  /** Equal for two that also set up a folder alike. */
  setupKey: string;
  launch: Launch;
  user: Pick<UserConfig, "folder" | "paths" | "problems">;
  /** The user's config files without their providers, and the same of OPENCODE_CONFIG_CONTENT. */
  files: Record<string, Config>;
  inline: Config;
  /** The gateway's providers, with no secret. */
  providers: Providers;
  /** What the user's config adds to those, with the keys of direct ones. It goes to no file. */
  ownProviders: Providers;
  /** Whether OpenCode needs the user's logins. */
  logins: boolean;
  fullPrompt: boolean;
}

/** Draws a blueprint for each message, from the files as they are now. */
export class Blueprints {
  readonly #options: DriverOptions;
  readonly #reader = new UserConfigReader();
  readonly #catalogs = new WeakMap<readonly AgentModel[], { providers: Providers; key: string }>();

  constructor(options: DriverOptions) {
    this.#options = options;
  }

  draw(launch: Launch): Blueprint {
    const { env, cwd, trusted, models } = launch;
    const { mcpServers, opencode } = this.#options.settings();
    const user = this.#reader.read(env, cwd);
    const files = Object.fromEntries(Object.entries(user.files).map(([name, file]) => [name, withoutProviders(file)]));
    const mcp = Object.entries(mcpServers).map(([name, server]) => [name, describeMcpServer(server)] as const);
    const inline = {
      ...withoutProviders(user.inline),
      mcp: { ...Object(user.inline.mcp), ...Object.fromEntries(mcp) },
    };
    const logins = models.some(({ direct, native }) => direct && native.opencode);
    const catalog = this.#catalogOf(models);
    const own = ownProviders(user, catalog.providers, models, env);

    const text = JSON.stringify([files, inline]);
    const referenced = referencesIn(text).map(({ kind, name }) => (kind === "env" ? env[name] : stamp(name)));
    const variables = Object.entries(env).filter(([name]) => PROCESS_VARIABLES.test(name));
    const folders = [user.folder, join(homeOf(env), ".opencode"), env.OPENCODE_CONFIG_DIR ?? ""].map(stampConfigFolder);
    return {
      processKey: keyOf([trusted, logins, text, referenced, variables.map(String).toSorted(), folders]),
      setupKey: keyOf([catalog.key, own, opencode.fullPrompt]),
      launch,
      user: { folder: user.folder, paths: user.paths, problems: user.problems },
      files,
      inline,
      providers: catalog.providers,
      ownProviders: own,
      logins,
      fullPrompt: opencode.fullPrompt,
    };
  }

  #catalogOf(models: readonly AgentModel[]): { providers: Providers; key: string } {
    const known = this.#catalogs.get(models);
    if (known) return known;
    const providers = describeProviders(models, this.#options.gatewayOrigin);
    const catalog = { providers, key: keyOf(providers) };
    this.#catalogs.set(models, catalog);
    return catalog;
  }
}

function keyOf(value: unknown): string {
  return hash("sha256", JSON.stringify(value));
}

/** `providers` is the section's name in OpenCode's next config format, which it also reads. */
function withoutProviders({ provider: _provider, providers: _providers, ...rest }: Config): Config {
  return rest;
}

function describeMcpServer(server: McpServer): object {
  if ("url" in server) return { type: "remote", url: server.url, headers: server.headers };
  return { type: "local", command: [server.command, ...server.args], environment: server.env };
}
