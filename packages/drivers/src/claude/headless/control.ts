import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import { messageOf, parseJson } from "@aos/protocol";
import type { AgentProcess } from "../../process/index.ts";
import type { ControlRequest, OutputMessage } from "../wire.ts";

type Incoming =
  | OutputMessage
  | { type: "control_request"; request_id: string; request: ControlRequest }
  | { type: "control_response"; response: { request_id: string; subtype: "success" | "error"; error?: string } };

export interface ControlListener {
  hear(message: OutputMessage): void;
  answer(request: ControlRequest): Promise<object>;
}

/** Claude Code's `stream-json` protocol: a message a line, with requests in both directions among them. */
export class ControlChannel {
  readonly #agent: AgentProcess;
  readonly #listener: ControlListener;
  readonly #waiting = new Map<string, PromiseWithResolvers<void>>();

  constructor(agent: AgentProcess, listener: ControlListener) {
    this.#agent = agent;
    this.#listener = listener;
    createInterface(agent.stdout).on("line", (line) => this.#receive(Object(parseJson(line)) as Incoming));
  }

  send(message: object): void {
    this.#agent.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Never settles if the process exits first. */
  request(request: { subtype: string; [field: string]: unknown }): Promise<void> {
    const id = randomUUID();
    const answered = Promise.withResolvers<void>();
    this.#waiting.set(id, answered);
    this.send({ type: "control_request", request_id: id, request });
    return answered.promise;
  }

  #receive(message: Incoming): void {
    if (message.type === "control_request") return void this.#answer(message.request_id, message.request);
    if (message.type !== "control_response") return this.#listener.hear(message);
    const { request_id: id, subtype, error } = message.response;
    if (subtype === "success") this.#waiting.get(id)?.resolve();
    else this.#waiting.get(id)?.reject(new Error(`Claude Code refused a request of aos's: ${error}`));
    this.#waiting.delete(id);
  }

  async #answer(id: string, request: ControlRequest): Promise<void> {
    const outcome = await this.#listener.answer(request).then(
      (response) => ({ subtype: "success", response }),
      (error: unknown) => ({ subtype: "error", error: messageOf(error) }),
    );
    this.send({ type: "control_response", response: { request_id: id, ...outcome } });
  }
}
