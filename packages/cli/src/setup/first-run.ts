import type { Client, Input, Model } from "@aos/protocol";
import { count, lacksKey, Refusal } from "@aos/protocol/client";
import { askText, type Choice, choose, showNote } from "../terminal/prompts.ts";
import { askForKey } from "./key-prompt.ts";

type NewProvider = Input<"providers.add">;

/** Leads a person with no model to one. False if they have set one up, so that something else is wrong. */
export async function setUpFirstModel(client: Client, project: string): Promise<boolean> {
  let catalog = await client.call("models.list", { project });
  const allUnusable = catalog.models.length > 0 && catalog.models.every(({ obstacle }) => obstacle);
  if (catalog.chosen || allUnusable || catalog.notices.length > 0) return false;
  showNote("info", "aos has no model to use yet.");
  while (!catalog.chosen) {
    try {
      const usable = catalog.models.filter(({ obstacle }) => !obstacle);
      await (usable.length > 0 ? chooseDefault(client, usable) : connectProvider(client));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showNote("warn", error.message);
    }
    catalog = await client.call("models.list", { project });
  }
  showNote("success", `Using ${catalog.chosen}. \`aos models\` shows the others.`);
  process.stderr.write("\n");
  return true;
}

async function chooseDefault(client: Client, models: Model[]): Promise<void> {
  const choices = models.map(({ name, local }) => ({ value: name, label: name, hint: local ? "local" : "cloud" }));
  await client.call("models.default", { model: await choose("Which model shall be the default?", choices) });
}

async function connectProvider(client: Client): Promise<void> {
  const { servers } = await client.call("providers.detect", {});
  const found = servers.map(({ name, title, baseUrl, models, needsKey }): Choice<() => Promise<NewProvider>> => ({
    value: () => Promise.resolve({ name, baseUrl }),
    label: `${title} on this computer`,
    hint: `${baseUrl}, ${needsKey ? "needs a key" : count(models.length, "model")}`,
  }));
  const describe = await choose("Where shall it come from?", [
    ...found,
    { value: askForServer, label: "A server at another address", hint: "any that speaks OpenAI's protocol" },
    { value: () => askForVendor(client), label: "A cloud provider", hint: "needs an API key" },
  ]);
  const given = await describe();
  let provider = await client.call("providers.add", given);
  if (lacksKey(provider.obstacle))
    provider = await client.call("providers.add", { ...given, key: await askForKey(provider) });
  if (provider.obstacle) throw new Refusal(provider.obstacle.message);
  if (provider.modelCount > 0) return;
  const id = await askText(`${provider.title} lists no models. The id of one`, "qwen3-27b");
  await client.call("models.add", { model: `${provider.name}/${id.trim()}` });
}

async function askForServer(): Promise<NewProvider> {
  const baseUrl = await askText("Its address", "http://192.168.1.20:8080");
  return { baseUrl, name: await askText("A short name for it", "workstation") };
}

async function askForVendor(client: Client): Promise<NewProvider> {
  const { providers } = await client.call("providers.list", {});
  const vendors = providers.filter(({ auth }) => auth === "key").map((value) => ({ value, label: value.title }));
  const vendor = await choose("Which provider?", vendors);
  return { name: vendor.name, key: await askForKey(vendor) };
}
