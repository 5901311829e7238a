import { dirname } from "node:path";
import { type Ending, type Environment, messageOf, modelName, type Peer } from "@aos/protocol";
import type { DriverOptions, RunHost, TerminalCommand, TerminalHost, TerminalSpec } from "../driver.ts";
import type { Blueprint } from "./config/blueprint.ts";
import { GeneratedConfig } from "./config/generated.ts";
import { linkEntries } from "./config/mirror.ts";
import type { Provider } from "./config/own-providers.ts";
import { providerIdOf } from "./config/providers.ts";
import { locateOpenCode } from "./installation.ts";
import { SessionRun } from "./run/session-run.ts";
import { Instance, type ParamsOf, type RequestName } from "./server/instance.ts";
import type { Line, Switchboard } from "./server/switchboard.ts";

const TOAST_MS = 10_000;
/** These run no turn, and what they change belongs in the user's own config, not in the copy. */
const HOUSEKEEPING = new Set(["agent", "auth", "console", "mcp", "plug", "plugin", "providers"]);

export interface TerminalContext {
  options: DriverOptions;
  switchboard: Switchboard;
  blueprint: Blueprint;
}

/** The command that opens OpenCode's own interface with the plugin in it. */
export function openTerminal(
  { options, switchboard, blueprint }: TerminalContext,
  spec: TerminalSpec,
  host: TerminalHost,
  closed: AbortSignal,
): TerminalCommand {
  closed.throwIfAborted();
  if (HOUSEKEEPING.has(spec.args[0] ?? ""))
    return commandOf(locateOpenCode(options.assetsDir).binary, spec.args, spec.env);
  const generated = new GeneratedConfig(blueprint, options);
  // The interface starts the user's editor with its own XDG_CONFIG_HOME, which the plugin's thread can't restore.
  linkEntries(dirname(blueprint.layers.global.folder), generated.root, new Set(["opencode"]));
  const ownNames = new Map(spec.models.map((model) => [modelName(model), `${providerIdOf(model)}/${model.id}`]));
  const model = spec.model && ownNames.get(modelName(spec.model));
  const setup = { ...generated.setupFor(blueprint), terminal: true, tools: [], model };
  switchboard.processes.set(generated.processId, (peer: Peer, directory: string) => {
    return new TerminalLine(new Instance(peer, directory, setup, blueprint, spec), spec, host);
  });
  closed.addEventListener("abort", () => {
    switchboard.processes.delete(generated.processId);
    generated.remove();
  });

  const rename = (argument: string): string =>
    argument.replace(/^(--model=)?(.*)$/s, (_, flag = "", name: string) => `${flag}${ownNames.get(name) ?? name}`);
  return commandOf(generated.binary, spec.args.map(rename), generated.env);
}

function commandOf(command: string, args: string[], env: Environment): TerminalCommand {
  const set = Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return { command, args, env: Object.fromEntries(set) };
}

/** Hands each turn that the user begins to the worker. From then on it is a run like any other. */
class TerminalLine implements Line {
  readonly setup: Line["setup"];
  readonly #instance: Instance;
  readonly #spec: TerminalSpec;
  readonly #host: TerminalHost;
  /** Messages that begin a turn once their session gets busy. Other plugins store some that never do. */
  readonly #stored = new Map<string, ParamsOf<"message">>();
  /** Holds the plugin's requests, in their order, while the worker takes over a turn. */
  #gate: Promise<unknown> = Promise.resolve();

  constructor(instance: Instance, spec: TerminalSpec, host: TerminalHost) {
    this.setup = instance.setup;
    this.#instance = instance;
    this.#spec = spec;
    this.#host = host;
  }

  async serve(name: RequestName, params: unknown): Promise<unknown> {
    await (this.#gate = this.#gate.then(() => this.#watch(name, params)));
    return this.#instance.serve(name, params);
  }

  #watch(name: RequestName, params: unknown): Promise<void> | undefined {
    const { sessionID } = params as { sessionID: string };
    if (this.#instance.runs.has(sessionID)) return undefined;
    if (name === "message") this.#stored.set(sessionID, params as ParamsOf<"message">);
    const message = this.#stored.get(sessionID);
    const event = name === "event" ? (params as ParamsOf<"event">).event : undefined;
    if (!message || event?.type !== "session.status" || event.properties.status.type !== "busy") return undefined;
    this.#stored.delete(sessionID);
    return new Promise((takenOver) => void this.#supervise(message, takenOver).finally(takenOver));
  }

  async #supervise({ sessionID, text, choice }: ParamsOf<"message">, takenOver: () => void): Promise<void> {
    const { providerID, modelID: alias } = choice.model;
    const modelID = (this.setup.providers[providerID] as Provider | undefined)?.models?.[alias]?.id ?? alias;
    const model = this.#spec.models.find((each) => providerIdOf(each) === providerID && each.id === modelID);
    let latest: SessionRun | undefined;
    const run = (host: RunHost, followUp?: string): SessionRun => {
      latest = new SessionRun(this.#instance, { sessionID, env: this.#spec.env, message: choice }, host);
      if (followUp === undefined) takenOver();
      else latest.prompt(followUp);
      return latest;
    };
    const turn = { state: sessionID, prompt: text, model: model ? modelName(model) : `${providerID}/${modelID}`, run };
    const { outcome, notice } = await this.#host
      .supervise(turn)
      .catch((error: unknown): Pick<Ending, "outcome" | "notice"> => ({
        outcome: "ended_early",
        notice: messageOf(error),
      }));
    if (outcome !== "ended_early") return;
    if (!latest) this.#instance.api("POST", `/session/${sessionID}/abort`).catch(() => undefined);
    this.#show(sessionID, latest?.replies.lastMessageId, notice ?? "").catch(() => undefined);
  }

  /** A toast draws the eye, and the text under the reply is still there when the user comes back. */
  async #show(sessionID: string, messageID: string | undefined, notice: string): Promise<void> {
    const toast = { title: "Ended early", message: notice, variant: "warning", duration: TOAST_MS };
    await this.#instance.api("POST", "/tui/show-toast", toast);
    if (!messageID) return;
    // Parts are shown in the order of their ids.
    const part = { id: `prt_z${messageID}`, messageID, type: "text", metadata: { aos: {} } };
    await this.#instance.savePart(sessionID, { ...part, text: `**Ended early.** ${notice}` });
  }
}
