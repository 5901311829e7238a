import { Readable, Writable } from "node:stream";
import * as acp from "@agentclientprotocol/sdk";
import { execa } from "execa";
import { AOS, type Sandbox } from "./sandbox.ts";

type Ask = (request: acp.RequestPermissionRequest, withdrawn: AbortSignal) => string | Promise<string>;

/** The official SDK's client on `aos acp`. `ask` gives the option that its user picks. */
export async function openEditor({ project, env }: Pick<Sandbox, "project" | "env">, flags: string[] = [], ask?: Ask) {
  const child = execa(AOS, ["acp", ...flags], { cwd: project, env, extendEnv: false, reject: false, buffer: false });
  const updates: acp.SessionUpdate[] = [];
  const asked: acp.RequestPermissionRequest[] = [];
  const { agent } = acp
    .client({ name: "test" })
    .onNotification("session/update", ({ params }) => void updates.push(params.update))
    .onRequest("session/request_permission", async ({ params, signal }) => {
      asked.push(params);
      return { outcome: { outcome: "selected", optionId: (await ask?.(params, signal)) ?? "deny" } };
    })
    .connect(acp.ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout) as ReadableStream<Uint8Array>));
  await agent.request("initialize", { protocolVersion: acp.PROTOCOL_VERSION });
  return {
    child,
    agent,
    updates,
    asked,
    newSession: (mcpServers: acp.McpServer[] = []) => agent.request("session/new", { cwd: project, mcpServers }),
    prompt: (sessionId: string, text: string, ...more: acp.ContentBlock[]) =>
      agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }, ...more] }),
    text: (kind = "agent_message_chunk") =>
      updates
        .map((update) => (update.sessionUpdate === kind ? (update as { content: acp.TextContent }).content.text : ""))
        .join(""),
    async [Symbol.asyncDispose]() {
      child.stdin.end();
      await child;
    },
  };
}
