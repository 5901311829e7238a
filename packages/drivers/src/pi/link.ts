import { randomUUID } from "node:crypto";
import type { Peer, PiDriverMethods, PiHarnessMethods, PiSetup, ToolCall, ToolVerdict } from "@aos/protocol";
import { Refusal } from "@aos/protocol";
import type { RunHost } from "../driver.ts";
import { NO_TURN } from "../runs.ts";

type Method = keyof PiHarnessMethods;
type Answer<Name extends Method> = Awaited<ReturnType<PiHarnessMethods[Name]>>;

/** The driver's end of one Pi's connection. */
export class Link {
  readonly id = randomUUID();
  /** Settles when the harness has reported in. */
  readonly peer = Promise.withResolvers<Peer>();
  /** The run that this Pi works on. Between runs, and once one is aborted, no call is let through. */
  current: { host: RunHost; aborted: boolean } | undefined;
  readonly methods: Partial<PiDriverMethods>;

  constructor(setup: PiSetup, ownMethods: Partial<PiDriverMethods>) {
    this.methods = {
      "pi.hello": () => setup,
      "pi.event": (event) => this.current?.host.report(event),
      "pi.beforeTool": (call) => this.#gate(call),
      "pi.afterTool": async ({ callId, result }) => (await this.current?.host.afterTool(callId, result)) ?? null,
      "pi.callTool": async (call) => (await this.current?.host.callTool(call)) ?? { ok: false, output: NO_TURN },
      ...ownMethods,
    };
  }

  async ask<Name extends Method>(method: Name, params: Parameters<PiHarnessMethods[Name]>[0]): Promise<Answer<Name>> {
    return (await (await this.peer.promise).request(method, params)) as Answer<Name>;
  }

  /** For a request whose failure something else will report. */
  tell<Name extends Method>(method: Name, params: Parameters<PiHarnessMethods[Name]>[0]): void {
    this.ask(method, params).catch(() => {});
  }

  async #gate(call: ToolCall): Promise<ToolVerdict> {
    const run = this.current;
    if (!run || run.aborted) return { kind: "refused", reason: NO_TURN };
    const verdict = await run.host.beforeTool(call);
    if (verdict.kind === "refused" || !run.aborted) return verdict;
    await run.host.afterTool(call.callId, { ok: false, output: NO_TURN });
    return { kind: "refused", reason: NO_TURN };
  }
}

/** Hands each request on the worker's socket to the link that it came from. */
export class Router {
  readonly #expected = new Map<string, Link>();
  readonly #connected = new WeakMap<Peer, Link>();

  /** Each id is good for one connection, until `gone` settles. */
  expect(link: Link, gone: Promise<unknown>): void {
    this.#expected.set(link.id, link);
    void gone.then(() => this.#expected.delete(link.id));
  }

  serve(method: string, params: unknown, peer: Peer): unknown {
    const caller = method === "pi.hello" && this.#expected.get((params as { id?: string } | undefined)?.id ?? "");
    if (caller) {
      this.#expected.delete(caller.id);
      this.#connected.set(peer, caller);
      caller.peer.resolve(peer);
    }
    const handle = this.#connected.get(peer)?.methods[method as keyof PiDriverMethods];
    if (!handle) throw new Refusal("This Pi was not started by the worker that is running now.", "forbidden");
    return handle(params as never);
  }
}
