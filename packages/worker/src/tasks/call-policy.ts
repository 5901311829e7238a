import { confinedCommand, messageOf, type ToolAction, type ToolCall } from "@aos/protocol";
import type { CallPolicy, Permission } from "@aos/turn";
import { isInside } from "@aos/workspace";
import { type Allowances, asksToLeaveSandbox, concernAboutCommand } from "../approvals/commands.ts";
import { detailOf, titleOf } from "../approvals/describe-call.ts";
import { isHidden } from "../approvals/guarded-files.ts";
import { type Bounds, type Concern, concernAbout } from "../approvals/policy.ts";
import { boundsFor, withoutPrivateFiles } from "../approvals/private-files.ts";
import { SavedOutputs } from "../approvals/saved-outputs.ts";
import type { Confined } from "../confinement/turn-sandbox.ts";
import { HOW_TO_LEAVE_SANDBOX } from "../confinement/wording.ts";
import type { ActiveTurn } from "../sessions/session.ts";
import type { Task } from "./task.ts";
import { judgeUnasked } from "./unasked-calls.ts";

export function boundsOf({ mode, session, services, message, sandbox }: Task): Bounds {
  return { ...boundsFor({ mode, cwd: session.record.cwd }, services.home.root, message.env), temp: sandbox.temp };
}

/** Applies the session's mode to a task's calls. */
export function callPolicy(task: Task): CallPolicy {
  const project = task.session.record.cwd;
  const confined = new Map<string, Confined>();
  const savedOutputs = new SavedOutputs();
  const approved = new Set<string>();
  let bounds: Promise<Bounds> | undefined;

  async function concernOf(call: ToolCall): Promise<Concern | undefined> {
    if (call.action.kind === "shell") return judgeCommand(task, call.action);
    if (task.mode === "full" || savedOutputs.isOnlyReadBy(call.action)) return undefined;
    const known = call.action.kind === "edit" ? await (bounds ??= boundsForWriting(task)) : boundsOf(task);
    // A message that steers the turn may have changed the mode.
    return concernAbout(call, { ...known, mode: task.mode });
  }

  async function confine(callId: string, command: string): Promise<Permission> {
    try {
      const run = await task.sandbox.confine(command);
      confined.set(callId, run);
      return { kind: "confined", command: confinedCommand(run.line, command) };
    } catch (error) {
      task.halt({ kind: "error", message: messageOf(error) });
      return { kind: "denied" };
    }
  }

  return {
    titleOf: (call) => titleOf(call, project, (text) => task.services.secrets.mask(text)),
    async permit(call, title) {
      const { callId, action } = call;
      // This is decided before any wait. Otherwise the mode could change meanwhile, and a command that needed no
      // approval because of the sandbox would run outside it.
      const staysInside = action.kind === "shell" && isConfined(task, action.command);
      const concern = await concernOf(call);
      let reason: string | undefined;
      const onReason = (given: string): string => (reason = given);
      if (concern) {
        const detail = await detailOf(call, boundsOf(task));
        if (!(await task.ask({ callId, title, ...concern, ...detail, onReason }))) return { kind: "denied", reason };
        approved.add(callId);
      }
      return staysInside ? confine(callId, action.command) : { kind: "allowed" };
    },
    witness: async (call, title) => judgeUnasked(task, call, title, await concernOf(call)),
    async present({ callId, action }, result) {
      // A command, or an edit of a guarded file, may have set up hooks or a formatter.
      if (approved.delete(callId) || action.kind === "shell") bounds = undefined;
      if (action.kind === "search" && task.mode !== "full") return withoutPrivateFiles(result.output);
      if (action.kind === "shell" && task.mode !== "full") savedOutputs.noteIn(result.output);
      const note = await confined.get(callId)?.finish(result);
      confined.delete(callId);
      return note ? `${result.output}\n\n${note} ${HOW_TO_LEAVE_SANDBOX}` : result.output;
    },
  };
}

export function isConfined({ mode }: Task, command: string): boolean {
  return mode === "auto" && !asksToLeaveSandbox(command);
}

/** Why a command of a model's must be asked about, if it must. */
export async function judgeCommand(
  task: Task,
  { command, cwd = task.session.record.cwd }: Omit<ToolAction & { kind: "shell" }, "kind">,
): Promise<Concern | undefined> {
  if (task.message.terminal) return undefined;
  const mayRedirect = (task.mode === "ask" || task.mode === "edits") && command.includes(">");
  const bounds = mayRedirect ? await boundsForWriting(task) : boundsOf(task);
  return concernAboutCommand({ command, cwd }, bounds, allowancesOf(task));
}

/** Also knows the files that git or the agent would run, which takes a moment to find out. */
async function boundsForWriting(task: Task): Promise<Bounds> {
  const bounds = boundsOf(task);
  const env = task.services.catalog.withoutKeys(task.message.env);
  const [{ gitPlaces }, { configuredPrograms }] = await Promise.all([
    import("../approvals/git-places.ts"),
    import("../approvals/configured-programs.ts"),
  ]);
  const { folders, configs, hooks } = await gitPlaces(bounds.project, env);
  const ofGit = [...folders, ...configs, ...hooks];
  const isProgram = loadsProjectCode(task) ? configuredPrograms(bounds.project, env) : undefined;
  const hasUnknownFiles = task.services.agents.profile(task.session.record.agent).files === "unknown";
  const isRunByOthers = (path: string): boolean =>
    ofGit.some((place) => isInside(place, path)) ||
    isProgram?.(path) === true ||
    (hasUnknownFiles && isHidden(path, bounds.project));
  return { ...bounds, isRunByOthers };
}

/** An agent runs a project's plugins, servers and formatters unconfined, and a command in `auto` can change them. */
export function loadsProjectCode({ plan, mode }: Pick<Task, "plan" | "mode">): boolean {
  return plan?.trusted === true && mode !== "auto";
}

function allowancesOf(task: Task): Allowances {
  const { allow = [], allowed: granted, check, checkIsUntrusted } = leaderOf(task).session.record;
  if (task.mode === "ask") return { rules: allow, check: undefined, granted };
  const rules = [...allow, ...task.services.settings.current.commands.allow];
  return { rules, check: checkIsUntrusted ? undefined : (check ?? undefined), granted };
}

/** A member works under the rules and answers of the turn that called it. */
export function leaderOf(turn: ActiveTurn): ActiveTurn {
  return turn.message.parent ? leaderOf(turn.message.parent.turn) : turn;
}
