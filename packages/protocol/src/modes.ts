import type { Caller } from "./client/connect.ts";
import { Refusal } from "./refusal.ts";
import { Mode } from "./session.ts";

/** A new session's mode. Over MCP, one that names none gets the server's, and elsewhere the user's `usual` one. */
export function firstMode(asked: Mode | undefined, caller: Caller, usual: Mode): Mode {
  const mode = asked ?? caller.maxMode ?? usual;
  refuseWiderMode(mode, caller);
  return mode;
}

export function isWider(mode: Mode, than: Mode): boolean {
  return Mode.options.indexOf(mode) > Mode.options.indexOf(than);
}

export function refuseWiderMode(mode: Mode, { maxMode = "full" }: Caller): void {
  if (!isWider(mode, maxMode)) return;
  throw new Refusal(
    `The mode ${mode} is wider than ${maxMode}, which is all that the user allowed here.`,
    "forbidden",
    "mode",
  );
}
