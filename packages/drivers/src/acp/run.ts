import { setTimeout as sleep } from "node:timers/promises";
import { RequestError, type StopReason } from "@agentclientprotocol/sdk";
import { type AgentName, type AttachedImage, messageOf, Refusal, shorten } from "@aos/protocol";
import type { AgentRun, RunEnd, RunHost, RunSpec } from "../driver.ts";
import type { AcpConnection } from "./connection.ts";
import type { Lease } from "./pool.ts";
import { PromptWatch } from "./prompt-watch.ts";

/** How long an agent has to answer a cancellation, before its process is ended. */
const CANCEL_MS = 2000;
/** An agent's output closes just before it exits, and the exit says more than a signal of ours would. */
const EXIT_MS = 500;
const AUTH_REQUIRED = -32_000;

/** One run: the prompt, and one more for each time that the model has to hear why a call was refused. */
export class AcpRun implements AgentRun {
  readonly finished: Promise<RunEnd>;
  readonly #name: AgentName;
  readonly #host: RunHost;
  readonly #aborted = new AbortController();

  constructor(name: AgentName, spec: RunSpec, host: RunHost, connect: () => Promise<Lease>) {
    this.#name = name;
    this.#host = host;
    this.finished = this.#run(spec, connect).catch((error: unknown) => ({
      kind: "failed",
      message: error instanceof Refusal ? error.message : `${name} could not start: ${messageOf(error)}`,
    }));
  }

  /** ACP has no way to reach a model in the middle of a prompt, so the message waits for the next turn. */
  steer(): Promise<boolean> {
    return Promise.resolve(false);
  }

  abort(): void {
    this.#aborted.abort();
  }

  async #run(spec: RunSpec, connect: () => Promise<Lease>): Promise<RunEnd> {
    using lease = await connect();
    const { connection } = lease;
    const { signal } = this.#aborted;
    if (signal.aborted) return { kind: "settled" };
    const tools = connection.process.watchTools();
    let force: NodeJS.Timeout | undefined;
    const stop = (): void => {
      connection.cancel();
      tools.kill();
      force = setTimeout(() => void connection.end(), CANCEL_MS);
    };
    signal.addEventListener("abort", stop);
    try {
      this.#host.saveState(await connection.open(spec.state, (text) => this.#warn(text)));
      // Only now, since an agent may rewrite its own config as it starts, and that is no work on the task.
      await this.#host.watchWorkspace();
      return await this.#converse(connection, spec);
    } catch (error) {
      return await this.#explain(connection, error);
    } finally {
      signal.removeEventListener("abort", stop);
      clearTimeout(force);
      // An agent may have started one more command before it heard of the cancellation.
      if (signal.aborted) tools.kill();
      tools.stop();
    }
  }

  async #converse(connection: AcpConnection, spec: RunSpec): Promise<RunEnd> {
    const { signal } = this.#aborted;
    let next = { text: spec.prompt, images: this.#imagesFor(connection, spec.images) };
    while (!signal.aborted) {
      const watch = new PromptWatch(spec.cwd, this.#host, signal);
      const stop = await connection.prompt(next.text, next.images, watch).finally(() => watch.settle());
      watch.endReply(stop);
      // A rejection carries no words in ACP, and some agents end their turn at one.
      if (watch.refusals.length === 0 || signal.aborted) return this.#endOf(stop);
      next = { text: watch.refusals.join("\n\n"), images: [] };
    }
    return { kind: "settled" };
  }

  #imagesFor(connection: AcpConnection, images: AttachedImage[]): AttachedImage[] {
    if (connection.takesImages) return images;
    for (const { name } of images) this.#warn(`${name} was not attached: ${this.#name} takes no images.`);
    return [];
  }

  #endOf(stop: StopReason): RunEnd {
    if (stop === "end_turn" || stop === "max_tokens") return { kind: "settled" };
    return { kind: "failed", message: `${this.#name} ended its turn with the stop reason ${stop}.` };
  }

  async #explain(connection: AcpConnection, error: unknown): Promise<RunEnd> {
    if (!connection.isGone) return { kind: "failed", message: `${this.#name} failed: ${describe(error)}` };
    await Promise.race([connection.process.exited, sleep(EXIT_MS, undefined, { ref: false })]);
    const { how, stderr } = await connection.end();
    const said = stderr && ` It wrote: ${stderr}`;
    if (connection.sessionId !== undefined) return { kind: "crashed", message: `${this.#name} ${how}.${said}` };
    return { kind: "failed", message: `${this.#name} ${how}. Check agents.${this.#name} in the settings.${said}` };
  }

  #warn(text: string): void {
    this.#host.report({ type: "notice", text });
  }
}

/** The SDK words any error as "Internal error", and puts its cause in the data. */
function describe(error: unknown): string {
  if (!(error instanceof RequestError)) return messageOf(error);
  const cause = error.data ? ` (${shorten(JSON.stringify(error.data), 1000)})` : "";
  const fix = error.code === AUTH_REQUIRED ? " Give it {url} and {token}, or log in with its own command." : "";
  return `${error.message.replace(/\.$/, "")}${cause}.${fix}`;
}
