import { type AgentModel, messageOf, modelName, type OpenCodeEvent, type PluginSetup } from "@aos/protocol";
import type { AgentRun, Launch, RunHost, TerminalHost } from "../../driver.ts";
import { endedRun } from "../../runs.ts";
import type { ProviderConfig } from "../config/own-providers.ts";
import { providerIdOf } from "../config/providers.ts";
import { SessionRun } from "../run/session-run.ts";
import type { Instance, ParamsOf, RequestName } from "../server/instance.ts";
import type { PluginHandler } from "../server/router.ts";

const NOTICE_MS = 10_000;
const REPAIR_MS = 4000;

type Message = ParamsOf<"message">;

/** Hands each turn that the user begins in OpenCode's interface to the worker. From then on it is a run like any other. */
export class TerminalHandler implements PluginHandler {
  readonly setup: PluginSetup;
  readonly #instance: Instance;
  readonly #launch: Launch;
  readonly #host: TerminalHost;
  /** By session, a message that no request has carried yet. It begins a turn if the session gets busy with no run. */
  readonly #stored = new Map<string, Message>();
  /** By session, what holds the plugin's requests while the worker takes over a turn. */
  readonly #takeovers = new Map<string, PromiseWithResolvers<void>>();
  readonly #busy = new Set<string>();
  #turns = 0;
  /** The latest turn's notice, if it ends early. */
  #notice: Promise<string | null> = Promise.resolve(null);
  #isReloading = false;

  constructor(instance: Instance, launch: Launch, host: TerminalHost) {
    this.setup = instance.setup;
    this.#instance = instance;
    this.#launch = launch;
    this.#host = host;
  }

  async serve(name: RequestName, params: unknown): Promise<unknown> {
    const { sessionID } = params as { sessionID: string };
    if (name === "message") this.#stored.set(sessionID, params as Message);
    if (name === "event") this.#watch(sessionID, (params as ParamsOf<"event">).event);
    if (name === "request") this.#stored.delete(sessionID);
    await this.#takeovers.get(sessionID)?.promise;
    const answer = this.#instance.serve(name, params);
    return name === "leaving" && this.setup.oneShot ? this.#notice : answer;
  }

  async reloadIfIdle(): Promise<void> {
    if (this.#isReloading || !this.#instance.isReady || this.#turns + this.#busy.size + this.#stored.size > 0) return;
    this.#isReloading = true;
    await this.#instance.api("POST", "/instance/dispose");
  }

  #watch(sessionID: string, { type, properties }: OpenCodeEvent): void {
    const message = this.#stored.get(sessionID);
    // A message can be stored with no reply wanted. What comes after it, such as the user's own command, is no turn.
    if (message && type === "message.updated" && properties.info.role === "user" && properties.info.id > message.id) {
      this.#stored.delete(sessionID);
    }
    if (type !== "session.status") return;
    if (properties.status.type === "idle") return void this.#busy.delete(sessionID);
    this.#busy.add(sessionID);
    if (!message || this.#instance.runs.has(sessionID) || this.#takeovers.has(sessionID)) return;
    this.#stored.delete(sessionID);
    this.#turns++;
    this.#notice = this.#supervise(message).finally(() => this.#turns--);
  }

  async #supervise({ sessionID, text, choice }: Message): Promise<string | null> {
    const takeover = Promise.withResolvers<void>();
    const isWaiting = (): boolean => this.#takeovers.get(sessionID) === takeover;
    const { name, contextWindow } = this.#modelOf(choice.model);
    let latest: SessionRun | undefined;
    const run = (host: RunHost, followUp?: string, news?: string): AgentRun => {
      // The user was quicker than a follow-up of the turn before, which then answers both.
      if (followUp === undefined && !isWaiting()) return endedRun({ kind: "handled" });
      const context = { sessionID, env: this.#launch.env, contextWindow, message: choice, instructions: news };
      latest = new SessionRun(this.#instance, context, host);
      if (followUp !== undefined) latest.prompt(followUp);
      this.#release(sessionID);
      return latest;
    };
    const showRepair = (message: string): void => this.#toast({ message, variant: "info", duration: REPAIR_MS });

    this.#takeovers.set(sessionID, takeover);
    const { oneShot } = this.setup;
    const turn = {
      state: sessionID,
      prompt: text,
      model: name,
      oneShot,
      plansOnly: choice.agent === "plan",
      run,
      showRepair,
    };
    const notice = await this.#host.supervise(turn).then(
      (ending) => (ending.outcome === "ended_early" ? ending.notice : null),
      (error: unknown) => messageOf(error),
    );
    if (isWaiting()) {
      // The worker never took the turn, and none runs without it.
      this.#instance.abortSession(sessionID);
      this.#release(sessionID);
    }
    if (notice !== null && !oneShot) await this.#showEarlyEnd(sessionID, latest?.replies.lastMessageId, notice);
    return notice;
  }

  #release(sessionID: string): void {
    this.#takeovers.get(sessionID)?.resolve();
    this.#takeovers.delete(sessionID);
  }

  /** The catalog's name for it. A model that only OpenCode knows has no known window. */
  #modelOf({ providerID, modelID }: Message["choice"]["model"]): Pick<AgentModel, "name" | "contextWindow"> {
    const id = (this.setup.providers[providerID] as ProviderConfig | undefined)?.models?.[modelID]?.id ?? modelID;
    const model = this.#launch.models.find((each, _, all) => each.id === id && providerIdOf(each, all) === providerID);
    return { name: modelName(model ?? { provider: providerID, id }), contextWindow: model?.contextWindow ?? 0 };
  }

  /** A toast draws the eye, and the text under the reply is still there when the user comes back. */
  async #showEarlyEnd(sessionID: string, messageID: string | undefined, notice: string): Promise<void> {
    this.#toast({ title: "Ended early", message: notice, variant: "warning", duration: NOTICE_MS });
    if (!messageID) return;
    // Parts are shown in the order of their ids.
    const part = { id: `prt_z${messageID}`, messageID, type: "text", metadata: { aos: {} } };
    await this.#instance.savePart(sessionID, { ...part, text: `**Ended early.** ${notice}` }).catch(() => undefined);
  }

  #toast(toast: object): void {
    this.#instance.api("POST", "/tui/show-toast", toast).catch(() => undefined);
  }
}
