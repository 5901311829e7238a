import { execa } from "execa";

// Its input ends when the worker dies, however that happens. The last line then names the groups to end.
const SCRIPT = `
while read -r line; do groups=$line; done
[ -n "$groups" ] || exit 0
for group in $groups; do kill -s TERM -- "-$group"; done
sleep 1
for group in $groups; do kill -s KILL -- "-$group"; done
`;

export interface Reaper {
  /** Replaces the process groups that are to end with the worker. */
  guard(groups: Iterable<number>): void;
  dismiss(): void;
}

/** A small shell that outlives the worker, since a killed worker can end nothing itself. */
export function startReaper(): Reaper {
  const shell = execa("/bin/sh", ["-c", SCRIPT], {
    cwd: "/",
    env: { PATH: "/usr/bin:/bin" },
    extendEnv: false,
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    reject: false,
  });
  return {
    guard(groups) {
      if (shell.stdin.writable) shell.stdin.write(`${[...groups].join(" ")}\n`);
    },
    dismiss() {
      if (shell.stdin.writable) shell.stdin.end("\n");
    },
  };
}
