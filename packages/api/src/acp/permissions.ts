import type { PermissionOption, ToolCallUpdate } from "@agentclientprotocol/sdk";
import type { Answer, Approval, Client, EventOf } from "@aos/protocol";
import type { View } from "./view.ts";

type Option = PermissionOption & { optionId: Answer };

/** Puts one turn's approvals to the editor's user. Each can still be answered elsewhere, as with `aos approve`. */
export class Permissions implements Disposable {
  readonly #view: View;
  readonly #worker: Client;
  readonly #stopTurn: () => void;
  readonly #open = new Map<string, AbortController>();

  constructor(view: View, worker: Client, stopTurn: () => void) {
    this.#view = view;
    this.#worker = worker;
    this.#stopTurn = stopTurn;
  }

  ask(request: EventOf<"approval.requested">, toolCall: ToolCallUpdate): void {
    const withdrawal = new AbortController();
    this.#open.set(request.approvalId, withdrawal);
    // If an answer from elsewhere came first, the worker refuses this one. The events say what became of the call.
    this.#relay(request, toolCall, withdrawal.signal).catch(() => {});
  }

  withdraw(approvalId: string): void {
    this.#open.get(approvalId)?.abort();
    this.#open.delete(approvalId);
  }

  [Symbol.dispose](): void {
    for (const approvalId of this.#open.keys()) this.withdraw(approvalId);
  }

  async #relay(
    request: EventOf<"approval.requested">,
    toolCall: ToolCallUpdate,
    withdrawn: AbortSignal,
  ): Promise<void> {
    const { peer, sessionId } = this.#view;
    const options = optionsFor(request);
    const response = await peer
      .request("session/request_permission", { sessionId, toolCall, options }, { cancellationSignal: withdrawn })
      .catch(() => undefined);
    if (withdrawn.aborted) return;
    const outcome = response?.outcome;
    // Nobody has said no, so the model must not be told that, and go on.
    if (outcome?.outcome !== "selected") return this.#stopTurn();
    const answer = options.find(({ optionId }) => optionId === outcome.optionId)?.optionId ?? "deny";
    await this.#worker.call("sessions.approve", { sessionId, approvalId: request.approvalId, answer });
  }
}

function optionsFor({ scope, widerScope }: Approval): Option[] {
  const options: Option[] = [
    { optionId: "once", kind: "allow_once", name: "Allow" },
    { optionId: "always", kind: "allow_always", name: `Allow ${scope} in this session` },
  ];
  if (widerScope)
    options.push({ optionId: "every", kind: "allow_always", name: `Allow all ${widerScope} in this session` });
  return [...options, { optionId: "deny", kind: "reject_once", name: "Deny" }];
}
