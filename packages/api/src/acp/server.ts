import { addAbortListener } from "node:events";
import { agent, type AgentCapabilities, MessageTooLargeError, PROTOCOL_VERSION } from "@agentclientprotocol/sdk";
import type { Stream } from "@agentclientprotocol/sdk";
import { Refusal, VERSION } from "@aos/protocol";
import { MAX_MESSAGE_MEBIBYTES } from "../limits.ts";
import { Editor } from "./editor.ts";
import { explaining } from "./errors.ts";
import type { AcpOptions } from "./options.ts";

const CAPABILITIES: AgentCapabilities = {
  loadSession: true,
  promptCapabilities: { image: true, embeddedContext: true },
  mcpCapabilities: { http: true },
  sessionCapabilities: { list: {}, resume: {}, close: {}, delete: {} },
};

/** Serves one editor as an ACP agent, until it hangs up or `signal` aborts. Its turns are then stopped. */
export async function serveEditor(stream: Stream, options: AcpOptions, signal: AbortSignal): Promise<void> {
  const connection = agent({ name: "aos" })
    .onRequest("initialize", ({ params }) => {
      editor.showsNotices = Boolean(params.clientCapabilities?.session?.notices);
      const agentInfo = { name: "aos", version: VERSION };
      return { protocolVersion: PROTOCOL_VERSION, agentInfo, agentCapabilities: CAPABILITIES, authMethods: [] };
    })
    .onRequest("session/new", ({ params }) => explaining(() => editor.create(params)))
    .onRequest("session/load", ({ params }) => explaining(() => editor.load(params)))
    .onRequest("session/resume", ({ params }) => explaining(() => editor.resume(params)))
    .onRequest("session/list", ({ params }) => explaining(() => editor.list(params)))
    .onRequest("session/close", ({ params }) => explaining(() => editor.close(params.sessionId)))
    .onRequest("session/delete", ({ params }) => explaining(() => editor.delete(params.sessionId)))
    .onRequest("session/set_mode", ({ params }) =>
      explaining(() => editor.session(params.sessionId).setMode(params.modeId)),
    )
    .onRequest("session/set_config_option", ({ params }) =>
      explaining(() => editor.session(params.sessionId).setOption(params.configId, params.value)),
    )
    .onRequest("session/prompt", ({ params, signal: withdrawn }) =>
      explaining(() => editor.session(params.sessionId).prompt(params.prompt, withdrawn)),
    )
    .onNotification("session/cancel", ({ params }) => editor.cancel(params.sessionId))
    .connect(stream);
  const editor: Editor = new Editor(connection.client, options);
  using _ = addAbortListener(signal, () => connection.close());
  await connection.closed;
  await editor.leave();
  if (connection.signal.reason instanceof MessageTooLargeError) {
    throw new Refusal(`The editor sent a message larger than ${MAX_MESSAGE_MEBIBYTES} MiB, which is the limit.`);
  }
}
