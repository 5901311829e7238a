import type { Mode } from "@aos/protocol";
import { connect, count } from "@aos/protocol/client";
import { type JsonFlag, report, reportDone } from "../terminal/output.ts";
import { marked, style, warning } from "../terminal/style.ts";
import { facts } from "../terminal/table.ts";

interface JoinFlags extends JsonFlag {
  remote: string[];
  mode?: Mode;
  allowChecks?: boolean;
  tasks?: number;
}

export async function joinQueue({ json, remote: remotes, ...terms }: JoinFlags): Promise<void> {
  const joined = await (await connect()).call("queue.join", { remotes, ...terms });
  report({ json }, joined, () =>
    [
      marked(style.good("✓"), "This machine takes queued tasks, until `aos worker leave` or `aos worker stop`."),
      facts([
        ["Queue", joined.server],
        ["Remotes", joined.remotes.join(", ")],
        ["Widest mode", joined.mode],
        ["Checks", joined.allowChecks ? "allowed" : "not allowed"],
      ]),
      ...joined.notices.map(warning),
    ].join("\n"),
  );
}

export async function leaveQueue(flags: JsonFlag): Promise<void> {
  const left = await (await connect()).call("queue.leave", {});
  const rest = left.finishing > 0 ? ` It will finish the ${count(left.finishing, "task")} that it has.` : "";
  reportDone(flags, left, `This machine ${left.wasJoined ? "has left" : "was not in"} the queue.${rest}`);
}
