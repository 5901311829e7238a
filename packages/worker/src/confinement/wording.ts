import type { Denial } from "@aos/sandbox/confine";
import { displayPath } from "@aos/workspace";
import { OUTSIDE_MARK } from "../approvals/commands.ts";

export const HOW_TO_LEAVE_SANDBOX = `If you cannot do without it, send that one command again with \`${OUTSIDE_MARK}\` at its end. The user is then asked whether it may run outside the sandbox.`;

export function describeDenial(denial: Denial, project: string): string {
  switch (denial.kind) {
    case "write":
      return "The sandbox blocked a write. Commands can write only in the project and in $TMPDIR, and not to .git, .env files, agents' settings or large ignored data.";
    case "read":
      return `The sandbox hides ${displayPath(project, denial.path)}, which may hold keys.`;
    case "network":
      return denial.hosts.length > 0
        ? `The sandbox blocked the connection to ${denial.hosts.join(", ")}, which is not in sandbox.allowHosts.`
        : "In the sandbox a command reaches only allowed hosts, and servers that the same command has started.";
    case "socket":
      return "The sandbox may have blocked this: it allows no Unix sockets and no privileged operations.";
  }
}
