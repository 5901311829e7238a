import type { PiDriverMethods, PiHarnessMethods } from "@aos/protocol";
import { dial, openPeer } from "@aos/protocol/client";

type Method = keyof PiDriverMethods;
type Params<Name extends Method> = Parameters<PiDriverMethods[Name]>[0];
type Answer<Name extends Method> = Awaited<ReturnType<PiDriverMethods[Name]>>;

export interface WorkerLink {
  /** Rejects when the worker is gone or `signal` aborts. */
  ask<Name extends Method>(method: Name, params: Params<Name>, signal?: AbortSignal): Promise<Answer<Name>>;
  tell<Name extends Method>(method: Name, params: Params<Name>): void;
  /** The worker's requests wait until this is called. */
  serve(methods: Partial<PiHarnessMethods>): void;
  readonly closed: AbortSignal;
}

export async function linkToWorker(socketPath: string): Promise<WorkerLink> {
  const socket = await dial(socketPath);
  if (!socket) throw new Error("The aos worker is not running.");
  const served = Promise.withResolvers<Partial<PiHarnessMethods>>();
  const peer = openPeer(socket, async (method, params) =>
    (await served.promise)[method as keyof PiHarnessMethods]?.(params as never),
  );
  let waiting = 0;
  return {
    closed: peer.closed,
    serve: served.resolve,
    tell: (method, params) => peer.notify(method, params),
    async ask(method, params, signal) {
      signal?.throwIfAborted();
      const aborted = Promise.withResolvers<never>();
      const giveUp = (): void => aborted.reject(new Error("Operation aborted"));
      signal?.addEventListener("abort", giveUp);
      // `pi -p` exits by running out of work, so an idle link must not count as work.
      if (waiting++ === 0) socket.ref();
      try {
        return (await Promise.race([peer.request(method, params), aborted.promise])) as never;
      } finally {
        signal?.removeEventListener("abort", giveUp);
        if (--waiting === 0) socket.unref();
      }
    },
  };
}
