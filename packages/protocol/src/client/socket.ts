import { once } from "node:events";
import { statSync } from "node:fs";
import { createConnection, type Socket } from "node:net";
import { dirname } from "node:path";
import { Refusal } from "../refusal.ts";

/** Gives nothing if no worker listens there. */
export async function dial(path: string): Promise<Socket | undefined> {
  const folder = statSync(dirname(path), { throwIfNoEntry: false });
  if (!folder) return undefined;
  // The caller's environment goes down this socket, and a long home puts it under /tmp, where anyone can make folders.
  if (folder.uid !== process.getuid?.()) throw new Refusal(`${dirname(path)} belongs to another user.`, "forbidden");
  const socket = createConnection(path);
  return once(socket, "connect").then(
    () => socket,
    () => undefined,
  );
}
