import { type Caller, type Dispatch, type Hello, type Peer, Refusal, type RequestHandler } from "@aos/protocol";
import type { Agents } from "./agents.ts";
import type { Lifetime } from "./lifetime.ts";

/** Sorts what arrives on the socket: a harness's messages, a client's hello, and that client's operations. */
export function handleConnections(agents: Agents, lifetime: Lifetime, dispatch: Dispatch): RequestHandler {
  const callers = new WeakMap<Peer, Caller>();
  return (method, params, peer) => {
    const driver = agents.serving(method);
    if (driver) return driver.serve(method, params, peer);
    lifetime.used();
    if (method === "hello") {
      const hello = params as Hello;
      lifetime.greet(hello);
      // The hello is left unanswered, so the client waits for this worker to exit, and then starts the next one.
      if (lifetime.isLeaving) return new Promise(() => {});
      callers.set(peer, { cwd: hello.cwd, env: hello.env, maxMode: hello.maxMode, outputs: hello.outputs });
      return { pid: process.pid };
    }
    const caller = callers.get(peer);
    if (!caller) throw new Refusal('A connection must begin with "hello".');
    if (method === "sessions.create" || method === "sessions.send") lifetime.refuseIfLeaving();
    return dispatch(method, params, { caller, closed: peer.closed });
  };
}
