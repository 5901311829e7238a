import { type Peer, Refusal } from "@aos/protocol";
import type { PluginSetup } from "@aos/protocol";
import type { ParamsOf, RequestName } from "./instance.ts";

/** What answers the plugin of one folder. */
export interface PluginHandler {
  setup: PluginSetup;
  serve(name: RequestName, params: unknown): unknown;
}

/** Routes each plugin's requests to the server or terminal that started its process. */
export class Router {
  /** By the id that the process was started with. */
  readonly processes = new Map<string, (peer: Peer, directory: string) => PluginHandler>();
  readonly #handlers = new WeakMap<Peer, PluginHandler>();

  serve(method: string, params: unknown, peer: Peer): unknown {
    const name = method.slice(method.indexOf(".") + 1);
    if (name !== "hello") return (this.#handlers.get(peer) ?? refuse()).serve(name as RequestName, params);
    const { processId, directory } = params as ParamsOf<"hello">;
    const handler = (this.processes.get(processId) ?? refuse())(peer, directory);
    this.#handlers.set(peer, handler);
    return handler.setup;
  }
}

function refuse(): never {
  throw new Refusal("This worker did not start that OpenCode.", "forbidden");
}
