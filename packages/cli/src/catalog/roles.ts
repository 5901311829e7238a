import type { Output } from "@aos/protocol";
import { connect } from "@aos/protocol/client";
import { type JsonFlag, report } from "../terminal/output.ts";
import { facts } from "../terminal/table.ts";

type Roles = Output<"roles.get">;

export async function showRoles(flags: JsonFlag): Promise<void> {
  reportRoles(flags, await (await connect()).call("roles.get", {}));
}

export async function setRole(role: keyof Roles, model: string | null, flags: JsonFlag): Promise<void> {
  reportRoles(flags, await (await connect()).call("roles.set", { [role]: model }));
}

export function clearRole(role: keyof Roles, flags: JsonFlag): Promise<void> {
  return setRole(role, null, flags);
}

function reportRoles(flags: JsonFlag, roles: Roles): void {
  report(flags, roles, () => facts(Object.entries(roles).map(([role, model]) => [role, model ?? "the default model"])));
}
