import { basename } from "node:path";
import type { Confinement } from "./confinement.ts";

export interface Outcome {
  ok: boolean;
  output: string;
}

export type Block =
  | { kind: "write" }
  | { kind: "read"; path: string }
  /** `hosts` are those that the proxy refused. A program that ignores the proxy finds no network at all. */
  | { kind: "network"; hosts: string[] }
  | { kind: "socket" };

// The system gives a confined program only an error number, so these go by how programs word those.
const WRITE = /Read-only file system|\bEROFS\b|(remove|move|overwrite|rename|unlink).{0,300}(resource busy|EBUSY)/i;
const READ = /Permission denied|No such file|\bEACCES\b|\bENOENT\b|not permitted/i;
const NETWORK =
  /Network is unreachable|resolve host|name resolution|Connection refused|(Failed|Could ?n.t) (to )?connect|\b(ENETUNREACH|EAI_AGAIN|ENOTFOUND|ECONNREFUSED)\b/i;
const NOT_PERMITTED = /Operation not permitted|\bEPERM\b/i;

export function blocksOf({ ok, output }: Outcome, hosts: string[], { hidden, writable }: Confinement): Block[] {
  const blocks: Block[] = [];
  if (WRITE.test(output)) blocks.push({ kind: "write" });
  // A writable folder may lie inside a hidden one, and a file that is missing there is simply missing.
  const complaints = output
    .split("\n")
    .filter((line) => READ.test(line))
    .map((line) => writable.reduce((rest, folder) => rest.replaceAll(folder, ""), line));
  const isNamedIn = (text: string, path: string): boolean =>
    text.includes(path) || (basename(path).startsWith(".") && text.includes(basename(path)));
  const path = hidden.find((each) => complaints.some((line) => isNamedIn(line, each)));
  if (path) blocks.push({ kind: "read", path });
  if (hosts.length > 0 || (!ok && NETWORK.test(output))) blocks.push({ kind: "network", hosts });
  // macOS words a refused write in the same way.
  if (!ok && !path && NOT_PERMITTED.test(output))
    blocks.push({ kind: process.platform === "linux" ? "socket" : "write" });
  return blocks;
}
