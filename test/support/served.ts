import { callsFor, type Script, toolResults } from "@aos/scripted";
import type { Sandbox } from "./sandbox.ts";

/** Runs `aos serve` in the sandbox, and gives a small REST client. */
export async function serve(sandbox: Sandbox, flags: string[] = []) {
  const { last, stderr } = await sandbox.json(["serve", "--port", "0", ...flags]);
  if (!last?.url) throw new Error(`aos serve failed: ${stderr}`);
  const { url, token } = last;
  const headers = { authorization: `Bearer ${token}` };
  async function api(route: string, input?: object) {
    const [method, path] = route.split(" ");
    const response = await fetch(`${url}/api${path}`, { method, headers, body: JSON.stringify(input) });
    return { status: response.status, body: await response.json() };
  }
  return { url: url as string, headers, api };
}

export const writesNote: Script = ({ body }) =>
  toolResults(body).length === 0
    ? { reasoning: "A note is wanted.", calls: [callsFor(body).write("note.txt", "Noted.\n")] }
    : { text: "The note is written." };

export const writesNoteThenHitsLimit: Script = (request) =>
  toolResults(request.body).length === 0 ? writesNote(request) : { text: "All finished, and", finish: "length" };

export const runsCommand: Script = ({ body }) =>
  toolResults(body).length === 0 ? { calls: [callsFor(body).bash("echo ran > ran.txt")] } : { text: "It ran." };

export const neverEnds: Script = () => ({ text: "Thinking it over. ", cut: "silence" });
