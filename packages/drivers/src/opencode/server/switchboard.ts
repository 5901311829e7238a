import { type Peer, Refusal } from "@aos/protocol";
import type { PluginSetup } from "@aos/protocol";
import type { ParamsOf, RequestName } from "./instance.ts";

/** What answers the plugin of one folder. */
export interface Line {
  setup: PluginSetup;
  serve(name: RequestName, params: unknown): unknown;
}

/** Routes each plugin's requests to the server or terminal that started its process. */
export class Switchboard {
  /** By the id that the process was started with. */
  readonly processes = new Map<string, (peer: Peer, directory: string) => Line>();
  readonly #lines = new WeakMap<Peer, Line>();

  serve(method: string, params: unknown, peer: Peer): unknown {
    const name = method.slice(method.indexOf(".") + 1);
    if (name !== "hello") return (this.#lines.get(peer) ?? refuse()).serve(name as RequestName, params);
    const { processId, directory } = params as ParamsOf<"hello">;
    const line = (this.processes.get(processId) ?? refuse())(peer, directory);
    this.#lines.set(peer, line);
    return line.setup;
  }
}

function refuse(): never {
  throw new Refusal("This worker did not start that OpenCode.", "forbidden");
}
