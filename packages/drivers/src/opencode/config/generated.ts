import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Environment } from "@aos/protocol";
import type { PluginOptions, PluginSetup } from "@aos/protocol";
import type { DriverOptions } from "../../driver.ts";
import { bypassProxyForLoopback } from "../../process/index.ts";
import { locateOpenCode } from "../installation.ts";
import type { Blueprint } from "./blueprint.ts";
import { listFolder } from "./stamp.ts";
import { type Config, CUSTOM_FILE, GLOBAL_FILES, mapStrings, referencesIn } from "./user-config.ts";

/** OpenCode writes to these, or must not find the user's own. */
const NOT_LINKED = new Set([
  ...GLOBAL_FILES,
  CUSTOM_FILE,
  ...["config", ".gitignore", "node_modules", "package.json", "package-lock.json", "bun.lock"],
]);

/** With this and an empty node_modules, OpenCode does not wait for an npm install before it loads a plugin. */
const PACKAGE_LOCK = { packages: { "": { dependencies: { "@opencode-ai/plugin": "*" } } } };

/** The config folder of one OpenCode process, and how to start that. */
export interface Generated {
  processId: string;
  folder: string;
  binary: string;
  env: Environment;
  restore: PluginSetup["restore"];
  /** Keeps opencode.json true to the catalog. A running process gets its providers from the plugin. */
  update(blueprint: Blueprint): void;
  remove(): void;
}

export function generatedRoot({ home }: DriverOptions): string {
  return join(home.agents, "opencode");
}

/**
 * OpenCode rewrites the config that it loads and keeps its keys in memory, so it gets a copy of the user's without
 * them. The rest of their folder is linked: agents, commands, plugins, themes and AGENTS.md.
 */
export function generate(blueprint: Blueprint, options: DriverOptions, extra: Environment): Generated {
  const { binary, ripgrepDir } = locateOpenCode(options.assetsDir);
  const { launch, user } = blueprint;
  const processId = randomUUID();
  const root = join(generatedRoot(options), processId);
  const folder = join(root, "opencode");
  const secrets: Environment = {};
  const files = Object.fromEntries(Object.entries(blueprint.files).map(([name, file]) => [name, hide(file, secrets)]));
  const write = (name: string, content: object): void =>
    writeFileSync(join(folder, name), `${JSON.stringify(content, null, 2)}\n`, { mode: 0o600 });
  const update = ({ providers }: Blueprint): void => {
    mkdirSync(join(folder, "node_modules"), { recursive: true, mode: 0o700 });
    write("opencode.json", {
      $schema: "https://opencode.ai/config.json",
      ...files["opencode.json"],
      provider: providers,
    });
  };

  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const [name, file] of Object.entries(files)) write(name, file);
  update(blueprint);
  write("package-lock.json", PACKAGE_LOCK);
  linkEntries(user.folder, folder, NOT_LINKED);

  // Listed here it comes after all other plugins, so that it has the last word on the config and sees each call as it runs.
  const pluginOptions: PluginOptions = { socket: options.home.socket, processId };
  const plugin = [pathToFileURL(join(options.assetsDir, "opencode/plugin.mjs")).href, pluginOptions];
  const inline = hide(blueprint.inline, secrets);
  const forStart = { ...secrets, XDG_CONFIG_HOME: root, OPENCODE_SERVER_PASSWORD: extra.OPENCODE_SERVER_PASSWORD };
  const env = bypassProxyForLoopback({
    ...launch.env,
    ...extra,
    ...forStart,
    PATH: [launch.env.PATH, ripgrepDir].filter(Boolean).join(delimiter),
    OPENCODE_CONFIG: CUSTOM_FILE in files ? join(folder, CUSTOM_FILE) : undefined,
    OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...inline, plugin: [inline.plugin ?? []].flat().concat([plugin]) }),
    ...(!launch.trusted && { OPENCODE_DISABLE_PROJECT_CONFIG: "1" }),
    // It would skip every plugin.
    OPENCODE_PURE: undefined,
    OPENCODE_DISABLE_AUTOUPDATE: "1",
    // Otherwise no model's output limit counts past 32,000.
    OPENCODE_EXPERIMENTAL_OUTPUT_TOKEN_MAX: launch.env.OPENCODE_EXPERIMENTAL_OUTPUT_TOKEN_MAX ?? "1000000",
  });
  const restore = { XDG_CONFIG_HOME: launch.env.XDG_CONFIG_HOME ?? null, OPENCODE_SERVER_PASSWORD: null };
  return {
    processId,
    folder,
    binary,
    env,
    restore,
    update,
    remove: () => rmSync(root, { recursive: true, force: true }),
  };
}

export function linkEntries(from: string, to: string, skipped: ReadonlySet<string>): void {
  for (const name of listFolder(from)) if (!skipped.has(name)) symlinkSync(join(from, name), join(to, name));
}

/** Any value of an MCP server may be a token. They reach OpenCode by its environment, so that no copy lies on disk. */
function hide(config: Config, secrets: Environment): Config {
  const mcp = mapStrings(config.mcp, (text, key) => {
    if (key === "type" || referencesIn(text).length > 0) return text;
    const name = `AOS_MCP_${Object.keys(secrets).length}`;
    // It is pasted into JSON as it is.
    secrets[name] = JSON.stringify(text).slice(1, -1);
    return `{env:${name}}`;
  });
  return { ...config, mcp };
}
