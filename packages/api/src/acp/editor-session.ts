import { addAbortListener } from "node:events";
import type * as acp from "@agentclientprotocol/sdk";
import { type Client, type Connection, followTurn, type Input, type Output } from "@aos/protocol";
import { readEvents, restorationLabel, type Session } from "@aos/protocol";
import { OwnTurn } from "../own-turn.ts";
import { choiceOf, describeChoices, describeModes } from "./choices.ts";
import { COMMANDS, readCommand } from "./commands.ts";
import { Permissions } from "./permissions.ts";
import { type Prompt, readPrompt } from "./prompt.ts";
import { respondTo } from "./stop-reason.ts";
import { Translator } from "./translator.ts";
import { said, show, type View } from "./view.ts";

const QUEUED = "This session is at work on an earlier message. Yours is next.\n\n";

interface Wiring {
  view: View;
  worker: Client;
  connect: () => Promise<Connection>;
  forEachTurn: Pick<Input<"sessions.send">, "expect" | "mcpServers">;
}

/** One session, as an editor has it open. */
export class EditorSession {
  readonly #wiring: Wiring;
  /** As the editor last heard of it. */
  #session: Session;
  readonly #prompts = new Map<AbortController, Promise<unknown>>();

  constructor(session: Session, wiring: Wiring) {
    this.#session = session;
    this.#wiring = wiring;
  }

  async introduce(): Promise<acp.LoadSessionResponse> {
    const configOptions = await this.#options();
    // Sent after the response, since an editor drops an update for a session that it does not know yet.
    setImmediate(
      () => void show(this.#wiring.view, { sessionUpdate: "available_commands_update", availableCommands: COMMANDS }),
    );
    return { modes: describeModes(this.#session.mode), configOptions };
  }

  async replay(): Promise<void> {
    const { worker, view } = this.#wiring;
    const translator = new Translator(folderOf(this.#session), { isReplay: true, showsNotices: false });
    for await (const event of readEvents(worker, this.#session)) await show(view, ...translator.translate(event));
  }

  async setMode(mode: string): Promise<acp.SetSessionModeResponse> {
    const { configOptions } = await this.setOption("mode", mode);
    await show(this.#wiring.view, { sessionUpdate: "config_option_update", configOptions });
    return {};
  }

  async setOption(option: string, value: string | boolean): Promise<acp.SetSessionConfigOptionResponse> {
    const { worker, view } = this.#wiring;
    const { sessionId } = this.#session;
    this.#session = await worker.call("sessions.update", { sessionId, ...choiceOf(option, String(value)) });
    if (option === "mode") await show(view, { sessionUpdate: "current_mode_update", currentModeId: String(value) });
    return { configOptions: await this.#options() };
  }

  async prompt(blocks: acp.ContentBlock[], withdrawn: AbortSignal): Promise<acp.PromptResponse> {
    const prompt = readPrompt(blocks, folderOf(this.#session));
    const command = readCommand(prompt.prompt);
    if (command) return this.#restore(command);
    const cancellation = new AbortController();
    const response = this.#runTurn(prompt, AbortSignal.any([withdrawn, cancellation.signal]));
    this.#prompts.set(cancellation, response);
    return response.finally(() => this.#prompts.delete(cancellation));
  }

  /** Stops the turns that the editor began, and waits for their ends. */
  async cancel(): Promise<void> {
    for (const cancellation of this.#prompts.keys()) cancellation.abort();
    await Promise.allSettled(this.#prompts.values());
  }

  async #runTurn(prompt: Prompt, cancelled: AbortSignal): Promise<acp.PromptResponse> {
    const { connect, forEachTurn } = this.#wiring;
    const { sessionId } = this.#session;
    // The turn is tied to a connection of its own, so that it ends if this process is killed, and closing that
    // withdraws a prompt that is still queued.
    const tie = await connect();
    try {
      if (cancelled.aborted) return { stopReason: "cancelled" };
      const sent = await tie.call("sessions.send", { sessionId, ...prompt, ...forEachTurn, attached: true });
      return await this.#follow(sent, cancelled);
    } finally {
      tie.close();
    }
  }

  async #follow(sent: Output<"sessions.send">, cancelled: AbortSignal): Promise<acp.PromptResponse> {
    const { worker, view } = this.#wiring;
    const translator = new Translator(folderOf(this.#session), { isReplay: false, showsNotices: view.showsNotices });
    const withdrawal = Promise.withResolvers<"withdrawn">();
    const turn = new OwnTurn(worker, sent, () => withdrawal.resolve("withdrawn"));
    using permissions = new Permissions(view, worker, turn.stop);
    using _stopping = addAbortListener(cancelled, turn.stop);
    if (sent.turn > 0) await show(view, said(QUEUED));
    const events = followTurn(worker, sent);
    for (;;) {
      const next = await Promise.race([withdrawal.promise, events.next()]);
      if (next === "withdrawn") return { stopReason: "cancelled" };
      if (next.done) throw new Error("The turn's events stopped before its ending.");
      const event = next.value;
      turn.see(event);
      await show(view, ...translator.translate(event));
      if (event.type === "turn.started") await this.#catchUp();
      if (event.type === "approval.requested") permissions.ask(event, translator.toolCalls.toApprove(event));
      if (event.type === "approval.answered") permissions.withdraw(event.approvalId);
      if (event.type === "turn.ended") return respondTo(event, cancelled.aborted);
    }
  }

  /** The first prompt gives the session its title, and another client may have changed its mode or its model. */
  async #catchUp(): Promise<void> {
    const { worker, view } = this.#wiring;
    const before = this.#session;
    this.#session = await worker.call("sessions.get", { sessionId: before.sessionId });
    const { title, mode, pinnedModel } = this.#session;
    if (title !== before.title) await show(view, { sessionUpdate: "session_info_update", title });
    if (mode !== before.mode) await show(view, { sessionUpdate: "current_mode_update", currentModeId: mode });
    if (mode === before.mode && pinnedModel === before.pinnedModel) return;
    await show(view, { sessionUpdate: "config_option_update", configOptions: await this.#options() });
  }

  async #restore({ action, force }: { action: "undo" | "redo"; force: boolean }): Promise<acp.PromptResponse> {
    const { worker, view } = this.#wiring;
    const { sessionId } = this.#session;
    const restored = await (action === "undo"
      ? worker.call("sessions.undo", { sessionId, force })
      : worker.call("sessions.redo", { sessionId }));
    await show(view, said([restorationLabel(restored), ...restored.warnings].join(" ")));
    return { stopReason: "end_turn" };
  }

  async #options(): Promise<acp.SessionConfigOption[]> {
    const { agent, project, role, pinnedModel } = this.#session;
    const catalog = await this.#wiring.worker.call("models.list", {
      agent,
      project,
      role: role === "analyst" ? role : "coder",
      pinned: pinnedModel ?? undefined,
    });
    return describeChoices(this.#session, catalog);
  }
}

export function folderOf({ worktree, project }: Session): string {
  return worktree?.path ?? project;
}
