import { resolve } from "node:path";
import { connect } from "@aos/protocol/client";
import { type JsonFlag, report } from "../terminal/output.ts";
import { visibleLine } from "../terminal/safe-text.ts";

export async function trust(folder: string | undefined, flags: JsonFlag & { revoke?: boolean }): Promise<void> {
  const client = await connect();
  const result = await client.call("projects.trust", { project: resolve(folder ?? "."), trusted: !flags.revoke });
  const verdict = result.trusted
    ? "is trusted, so its own agent files apply"
    : "is not trusted, so its own agent files are left out";
  const head = `${visibleLine(result.project)} ${verdict}${result.files.length > 0 ? ":" : ". It has none now."}`;
  report(flags, result, () => [head, ...result.files.map((file) => `  ${visibleLine(file)}`)].join("\n"));
}
