import type { Machine } from "@aos/protocol";
import { connect } from "@aos/protocol/client";
import { type JsonFlag, report, reportDone } from "../terminal/output.ts";
import { style, warning } from "../terminal/style.ts";
import { type Cell, table } from "../terminal/table.ts";

const STATES: Record<Machine["state"], Cell> = {
  connected: ["✓ Connected", style.good],
  connecting: ["○ Connecting", style.dim],
  unreachable: ["✗ Out of reach", style.bad],
  no_aos: ["✗ No aos", style.bad],
  other_version: ["✗ Other version", style.bad],
};

export async function listMachines(flags: JsonFlag): Promise<void> {
  const { machines } = await (await connect()).call("machines.list", {});
  report(flags, { machines }, () => {
    if (machines.length === 0) return "There is only this machine. Add another with `aos machines add NAME user@host`.";
    const rows = machines.map(({ name, state, destination }) => [name, STATES[state], destination]);
    const reasons = machines.flatMap(({ reason }) => (reason ? warning(reason) : []));
    return [table(rows, { head: ["Machine", "State", "Destination"] }), ...reasons].join("\n\n");
  });
}

export async function addMachine(name: string, destination: string, flags: JsonFlag & { aos?: string }): Promise<void> {
  const machine = await (await connect()).call("machines.add", { name, destination, aosPath: flags.aos });
  const { reason } = machine;
  if (reason) report(flags, machine, () => warning(`Added ${machine.name}, but it cannot be used yet. ${reason}`));
  else reportDone(flags, machine, `Added ${machine.name}. \`aos models --machine ${machine.name}\` lists its models.`);
}

export async function removeMachine(name: string, flags: JsonFlag): Promise<void> {
  const removed = await (await connect()).call("machines.remove", { name });
  reportDone(flags, removed, `Removed ${removed.name}. Its sessions stay on it.`);
}
