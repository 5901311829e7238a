import type { Output, Provider } from "@aos/protocol";
import { connect, EXIT, lacksKey, Refusal } from "@aos/protocol/client";
import { readInput } from "../terminal/input.ts";
import { canAsk } from "../terminal/keyboard.ts";
import { type JsonFlag, report, reportDone } from "../terminal/output.ts";
import { marked, type Paint, paragraph, style, warning } from "../terminal/style.ts";
import { type Cell, table } from "../terminal/table.ts";

const SOURCES: Record<Provider["source"], string> = {
  catalog: "aos",
  pi: "Pi",
  opencode: "OpenCode",
  detected: "built in",
  preset: "",
};

interface AddFlags extends JsonFlag {
  baseUrl?: string;
  protocol?: "openai" | "anthropic";
  model?: string[];
  keyStdin?: boolean;
  replace?: boolean;
}

const keyPrompt = () => import("../setup/key-prompt.ts");

export async function listProviders(flags: JsonFlag): Promise<void> {
  const result = await (await connect()).call("providers.list", {});
  report(flags, result, () => describeProviders(result));
}

export async function addProvider(name: string, flags: AddFlags): Promise<void> {
  const given = { name, baseUrl: flags.baseUrl, protocol: flags.protocol, models: flags.model, replace: flags.replace };
  const key = flags.keyStdin ? await readKey(name) : undefined;
  const client = await connect();
  let provider = await client.call("providers.add", { ...given, key });
  if (key === undefined && canAsk() && lacksKey(provider.obstacle)) {
    const { askForKey } = await keyPrompt();
    provider = await client.call("providers.add", { ...given, key: await askForKey(provider) });
  }
  report(flags, provider, () => [describeProvider(provider), ...provider.notices.map(warning)].join("\n"));
}

export async function testProvider(name: string, flags: JsonFlag): Promise<void> {
  const provider = await (await connect()).call("providers.test", { name });
  if (provider.obstacle ?? provider.warning) process.exitCode = EXIT.refused;
  report(flags, provider, () =>
    [describeProvider(provider), ...(provider.warning ? [warning(provider.warning)] : [])].join("\n"),
  );
}

export async function removeProvider(name: string, flags: JsonFlag): Promise<void> {
  const removed = await (await connect()).call("providers.remove", { name });
  reportDone(flags, removed, `Removed ${removed.name}, with its key and its models.`);
}

export async function enableProvider(name: string, flags: JsonFlag): Promise<void> {
  const provider = await (await connect()).call("providers.enable", { name });
  report(flags, provider, () => describeProvider(provider));
}

export async function disableProvider(name: string, flags: JsonFlag): Promise<void> {
  const provider = await (await connect()).call("providers.disable", { name });
  reportDone(flags, provider, `${provider.name} is off. \`aos providers enable ${provider.name}\` turns it on again.`);
}

async function readKey(name: string): Promise<string> {
  // Typed at a terminal, standard input would show the key.
  if (process.stdin.isTTY) return (await keyPrompt()).askForKey({ title: name, link: null });
  const key = await readInput();
  if (!key.trim()) throw new Refusal("Standard input held no key.");
  return key;
}

function describeProvider({ name, state, baseUrl, obstacle, warning: hasWarning }: Provider): string {
  const head = `${name}: ${state}${baseUrl ? ` (${baseUrl})` : ""}`;
  if (obstacle) return warning(`${head}\n${obstacle.message}`);
  return hasWarning ? warning(head) : marked(style.good("✓"), head);
}

function paintOfState(obstacle: Provider["obstacle"]): Paint {
  if (!obstacle) return style.good;
  return obstacle.kind === "off" || obstacle.kind === "not_detected" ? style.dim : style.warning;
}

function describeProviders({ providers, notices }: Output<"providers.list">): string {
  const presets = providers.filter(({ source }) => source === "preset");
  const known = providers.filter(({ source }) => source !== "preset");
  const rows = known.map(({ name, state, source, baseUrl, obstacle }): Cell[] => [
    [name, obstacle ? style.dim : style.bold],
    [state, paintOfState(obstacle)],
    SOURCES[source],
    [baseUrl ?? "", style.dim],
  ]);
  const troubles = known.flatMap(({ obstacle }) => (obstacle && obstacle.kind !== "off" ? [obstacle.message] : []));
  return [
    table(rows, { head: ["Provider", "State", "From", "Address"] }),
    [...troubles, ...notices].map(warning).join("\n"),
    presets.length > 0 && paragraph(`Not connected: ${presets.map(({ name }) => name).join(", ")}.`, ""),
    style.dim(
      paragraph("Connect a vendor with `aos providers add NAME`, and a server by adding `--base-url URL`.", ""),
    ),
  ]
    .filter(Boolean)
    .join("\n\n");
}
