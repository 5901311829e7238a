import { dial, openPeer } from "@aos/protocol/client";
import type { DriverRequests, PluginRequests } from "@aos/protocol";
import type { PluginInput } from "./opencode.ts";

// OpenCode retries a request whose error speaks of a lost connection, so this does not.
const GONE = "The aos worker has stopped, so nothing runs. Start aos again.";

type Params<Name extends keyof PluginRequests> = Parameters<PluginRequests[Name]>[0];

export interface Worker {
  ask<Name extends keyof PluginRequests>(name: Name, params: Params<Name>): Promise<ReturnType<PluginRequests[Name]>>;
  tell<Name extends keyof PluginRequests>(name: Name, params: Params<Name>): void;
  close(): void;
}

/** Connects one folder of OpenCode to the worker. With no worker there, each `ask` throws. */
export async function connectWorker(socketPath: string, { client }: PluginInput): Promise<Worker> {
  const answers: Record<keyof DriverRequests, (params: object) => unknown> = {
    async api(request) {
      const { data, error } = await client._client.request(request);
      if (error) throw new Error(error.data?.message ?? JSON.stringify(error));
      return data;
    },
    residentBytes: () => process.memoryUsage.rss(),
  };
  const socket = await dial(socketPath);
  const peer = socket && openPeer(socket, (name, params) => answers[name as keyof DriverRequests](params as object));
  // `opencode run` and the like end when nothing is left to wait for.
  socket?.unref();

  return {
    async ask(name, params) {
      if (!peer) throw new Error(GONE);
      const answer = await peer.request(`opencode.${name}`, params).catch((error: unknown) => {
        throw peer.closed.aborted ? new Error(GONE) : error;
      });
      return answer as never;
    },
    tell: (name, params) => peer?.notify(`opencode.${name}`, params),
    close: () => peer?.close(),
  };
}
