import type { PluginSetup } from "@aos/protocol";
import type { Blueprint } from "./blueprint.ts";
import type { Generated } from "./generated.ts";

/** What the plugin is told, alike in a server and in a terminal. */
export function setupOf(blueprint: Blueprint, { restore }: Generated): Omit<PluginSetup, "terminal" | "tools"> {
  const { launch, providers, ownProviders, fullPrompt } = blueprint;
  return { trusted: launch.trusted, fullPrompt, providers: { ...providers, ...ownProviders }, restore };
}
