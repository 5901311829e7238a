// An ACP agent that can load no session, and does what its prompt names. Its argument is the version that it speaks.
import { Readable, Writable } from "node:stream";
import * as acp from "@agentclientprotocol/sdk";

console.log("A banner that is no JSON.");
acp
  .agent()
  .onRequest("initialize", () => ({ protocolVersion: Number(process.argv[2]) }))
  .onRequest("session/new", () => ({ sessionId: `of-${process.pid}` }))
  .onRequest("session/prompt", async ({ params: { sessionId, prompt }, client }) => {
    const { text } = prompt[0] as acp.TextContent;
    const content = { type: "text", text: `${process.pid} ${process.env.SEEN}` } as const;
    await client.notify("session/update", { sessionId, update: { sessionUpdate: "agent_message_chunk", content } });
    if (text === "hang") await new Promise(() => {});
    if (text === "throw") throw new Error("The moon is wrong.");
    return { stopReason: text as acp.StopReason };
  })
  .connect(
    acp.ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin) as ReadableStream<Uint8Array>),
  );
