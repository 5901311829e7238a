import { Refusal } from "@aos/protocol/client";
import { type Command, Option } from "commander";
import { collect, defineReport, lazy, listByDefault } from "./define.ts";

const providers = () => import("../catalog/providers.ts");

export function addProviderCommands(program: Command): void {
  const group = defineReport(
    program,
    "providers",
    "List and connect model providers",
    "aos providers",
    "aos providers add anthropic",
  );

  defineReport(
    group,
    "add <name>",
    "Connect a vendor or a server, or change one",
    "aos providers add local --base-url localhost:8080",
    "aos providers add anthropic",
    "pass show openai | aos providers add openai --key-stdin",
  )
    .option("--base-url <url>", "the server's address")
    .option("--key-stdin", "read the key from standard input")
    .addOption(new Option("--protocol <protocol>", "what the server speaks").choices(["openai", "anthropic"]))
    .option("--model <model>", "a model's id, for a server that lists none; may be repeated", collect)
    .option("--replace", "change the address of the provider that has this name, which drops its key")
    // The parser's own complaint would repeat a stray argument, which here is most likely a key.
    .allowUnknownOption()
    .allowExcessArguments()
    .hook("preAction", ({ args }) => refuseStrayArguments(args))
    .action(lazy(providers, "addProvider"));

  defineReport(group, "test <provider>", "Ask a provider whether it works", "aos providers test local").action(
    lazy(providers, "testProvider"),
  );
  defineReport(group, "enable <provider>", "Turn a provider on", "aos providers enable openai").action(
    lazy(providers, "enableProvider"),
  );
  defineReport(
    group,
    "disable <provider>",
    "Turn a provider off, and keep its key",
    "aos providers disable openai",
  ).action(lazy(providers, "disableProvider"));
  defineReport(
    group,
    "remove <provider>",
    "Remove a provider, its key and its models",
    "aos providers remove openai",
  ).action(lazy(providers, "removeProvider"));
  listByDefault(group, lazy(providers, "listProviders"));
}

function refuseStrayArguments(args: string[]): void {
  const option = args.find((arg) => arg.startsWith("--"))?.split("=")[0];
  if (option && !option.includes("key")) throw new Refusal(`Unknown option '${option}'.`);
  if (args.length === 1 && !args[0]?.startsWith("-")) return;
  throw new Refusal("Give only a name: an address follows --base-url, and a key comes from the prompt or --key-stdin.");
}
