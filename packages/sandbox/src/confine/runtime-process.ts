// The sandbox runtime keeps one configuration for its process, reads that process's folder and environment, and starts
// a proxy. So it has a process of its own, which cleans up however its parent ends.
import { rmSync } from "node:fs";
import { SandboxManager } from "@anthropic-ai/sandbox-runtime";
import type { Programs, RuntimeRequests } from "./confinement.ts";
import { baseConfig, commandConfig } from "./runtime-config.ts";

const { programs, hosts, root } = JSON.parse(process.argv[2] ?? "") as {
  programs: Programs;
  hosts: string[];
  root: string;
};

const started = (async () => {
  await SandboxManager.initialize(baseConfig(programs, hosts));
  // The runtime only warns where it cannot block Unix sockets, and the worker listens on one.
  const { warnings } = SandboxManager.checkDependencies();
  if (warnings.length > 0) throw new Error(warnings.join(", "));
})();
started.catch(() => {});

const handlers: RuntimeRequests = {
  async wrap({ commandId, command, confinement }) {
    await started;
    return SandboxManager.wrapWithSandbox(command, programs.bash, commandConfig(confinement), undefined, { commandId });
  },
  release({ commandId }) {
    SandboxManager.cleanupAfterCommand();
    const violations = SandboxManager.getSandboxViolationStore().getViolationsForCommand(commandId);
    return [...new Set(violations.flatMap(({ line }) => /network-outbound (\S+)/.exec(line)?.[1] ?? []))];
  },
};

process.on("message", (request) => void answer(request as never));
for (const ending of ["disconnect", "SIGTERM", "SIGINT"]) process.once(ending, () => void leave());

async function answer({ id, name, params }: { id: number; name: keyof RuntimeRequests; params: never }): Promise<void> {
  try {
    process.send?.({ id, result: await handlers[name](params) });
  } catch (error) {
    process.send?.({ id, error: (error as Error).message });
  }
}

async function leave(): Promise<void> {
  await started.catch(() => {});
  await SandboxManager.reset();
  try {
    rmSync(root, { recursive: true, force: true });
  } finally {
    process.exit();
  }
}
