import { basename } from "node:path";
import type { Confinement } from "./confinement.ts";

export interface CommandResult {
  ok: boolean;
  output: string;
}

export type Denial =
  | { kind: "write" }
  | { kind: "read"; path: string }
  /** `hosts` are those that the proxy refused. A program that ignores the proxy finds no network at all. */
  | { kind: "network"; hosts: string[] }
  | { kind: "socket" };

// The system gives a confined program only an error number, so these patterns match how programs word such errors.
const WRITE = /Read-only file system|\bEROFS\b|(remove|move|overwrite|rename|unlink).{0,300}(resource busy|EBUSY)/i;
const READ = /Permission denied|No such file|\bEACCES\b|\bENOENT\b|not permitted/i;
const NETWORK =
  /Network is unreachable|resolve host|name resolution|Connection refused|(Failed|Could ?n.t) (to )?connect|\b(ENETUNREACH|EAI_AGAIN|ENOTFOUND|ECONNREFUSED)\b/i;
const NOT_PERMITTED = /Operation not permitted|\bEPERM\b/i;

export function denialsOf({ ok, output }: CommandResult, hosts: string[], { hidden, writable }: Confinement): Denial[] {
  const denials: Denial[] = [];
  if (WRITE.test(output)) denials.push({ kind: "write" });
  // A writable folder may lie inside a hidden one, and a file that is missing there is simply missing.
  const complaints = output
    .split("\n")
    .filter((line) => READ.test(line))
    .map((line) => writable.reduce((rest, folder) => rest.replaceAll(folder, ""), line));
  const isNamedIn = (text: string, path: string): boolean =>
    text.includes(path) || (basename(path).startsWith(".") && text.includes(basename(path)));
  const path = hidden.find((each) => complaints.some((line) => isNamedIn(line, each)));
  if (path) denials.push({ kind: "read", path });
  if (hosts.length > 0 || (!ok && NETWORK.test(output))) denials.push({ kind: "network", hosts });
  // macOS words a refused write in the same way.
  if (!ok && !path && NOT_PERMITTED.test(output))
    denials.push({ kind: process.platform === "linux" ? "socket" : "write" });
  return denials;
}
