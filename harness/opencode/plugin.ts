import { printable } from "@aos/protocol/agents";
import { type Environment, EXIT, messageOf } from "@aos/protocol/client";
import type { OpenCodeEvent, PluginOptions } from "@aos/protocol";
import { configure } from "./configure.ts";
import { allowsEdit, editRules } from "./edit-rules.ts";
import { concernsDriver } from "./events.ts";
import type { Config, PluginInput, StoredMessage } from "./opencode.ts";
import { restoreCommand, storeAsWritten, toolHooks } from "./tool-hooks.ts";
import { connectWorker } from "./worker.ts";

interface InSession {
  sessionID: string;
}

interface Request extends InSession {
  agent: string;
  model: { providerID: string };
}

interface NewMessage {
  message: { id: string; agent: string; model: { providerID: string; modelID: string; variant?: string } };
  parts: { text?: string; synthetic?: boolean; prompt?: string }[];
}

/** Runs inside OpenCode, once for each folder. It passes everything to the worker, and applies the answers. */
async function server(input: PluginInput, { socket, processId }: PluginOptions): Promise<object> {
  const worker = await connectWorker(socket, input);
  const setup = await worker.ask("hello", { processId, directory: input.directory });
  const agents = new Map<string, string>();
  let usersConfig: Config = {};
  for (const [name, value] of Object.entries(setup.restore)) {
    if (value === null) delete process.env[name];
    else process.env[name] = value;
  }

  return {
    ...toolHooks(worker, setup, input),

    async config(config: Config): Promise<void> {
      usersConfig = { ...config };
      Object.assign(config, configure(config, setup, input));
      await worker.ask("ready", { mcpServers: Object.keys(config.mcp ?? {}) });
    },

    event({ event }: { event: OpenCodeEvent & { properties: Partial<InSession> & { patterns?: string[] } } }): void {
      const { sessionID, patterns = [] } = event.properties;
      if (sessionID && event.type === "message.part.updated") storeAsWritten(input, sessionID, event.properties.part);
      if (!sessionID || !concernsDriver(event)) return;
      if (event.type !== "permission.asked") return worker.tell("event", { sessionID, event });
      const rules = editRules(usersConfig, agents.get(sessionID) ?? "build");
      const onlyForReview = event.properties.permission === "edit" && patterns.every((path) => allowsEdit(rules, path));
      worker.tell("event", { sessionID, event: { ...event, properties: { ...event.properties, onlyForReview } } });
    },

    "chat.message"({ sessionID }: InSession, { message, parts }: NewMessage): void {
      const text = parts.flatMap((part) => (part.synthetic ? [] : (part.text ?? part.prompt ?? []))).join("\n");
      const { variant, ...model } = message.model;
      worker.tell("message", { sessionID, id: message.id, text, choice: { agent: message.agent, model, variant } });
    },

    async "experimental.chat.messages.transform"(
      _: object,
      { messages }: { messages: StoredMessage[] },
    ): Promise<void> {
      const sessionID = messages[0]?.info.sessionID;
      if (!sessionID) return;
      const userMessages = messages.flatMap(({ info }) => (info.role === "user" ? [info.id] : []));
      const errors = await worker.ask("request", { sessionID, userMessages });
      for (const message of messages) {
        // The notices of aos are for the user.
        message.parts = message.parts.filter(({ metadata }) => !metadata?.aos);
        for (const { id, state } of message.parts) if (state && id in errors) state.error = errors[id];
        for (const { state } of message.parts) restoreCommand(state?.input);
      }
    },

    async "experimental.chat.system.transform"({ sessionID }: Partial<InSession>, { system }: { system: string[] }) {
      const instructions = sessionID && (await worker.ask("instructions", { sessionID }));
      // Many chat templates take only one system message.
      if (instructions) system.push(`${system.pop() ?? ""}\n\n${instructions}`);
    },

    async "chat.headers"({ sessionID, agent, model }: Request, { headers }: { headers: object }): Promise<void> {
      if (agent !== "title") agents.set(sessionID, agent);
      Object.assign(headers, await worker.ask("headers", { sessionID, agent, providerID: model.providerID }));
    },

    async "experimental.compaction.autocontinue"({ sessionID }: InSession, output: { enabled: boolean }) {
      output.enabled &&= await worker.ask("resumes", { sessionID });
    },

    async "shell.env"({ sessionID = "" }: Partial<InSession>, output: { env: Environment }): Promise<void> {
      const callers = await worker.ask("environment", { sessionID });
      // OpenCode lays this over its own environment, and leaves out what is undefined.
      const unset = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
      output.env = { ...unset, ...callers, ...output.env };
    },

    async dispose(): Promise<void> {
      if (setup.oneShot) exitWith(await worker.ask("leaving", {}).catch(messageOf));
      else worker.tell("leaving", {});
      worker.close();
    },
  };
}

function exitWith(notice: string | null): void {
  if (notice === null) return;
  process.stderr.write(printable(`Ended early. ${notice}\n`));
  process.exitCode = EXIT.ended_early;
}

export default { id: "aos", server };
