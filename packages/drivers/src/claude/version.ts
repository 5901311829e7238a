import { type Environment, Refusal } from "@aos/protocol";
import { isTestedRelease } from "@aos/protocol/agents";
import { execa } from "execa";
import { fingerprint } from "../fingerprint.ts";

/** Claude Code updates itself, so later releases are taken too. Earlier ones may run a call whose hook has failed. */
const TESTED = "2.1.358";
const LIMIT_MS = 30_000;

const accepted = new Set<string>();

/** Asks each installed copy for its version once. */
export async function checkVersion(binary: string, env: Environment): Promise<void> {
  const copy = fingerprint(binary);
  if (accepted.has(copy)) return;
  const options = { cwd: "/", env, extendEnv: false, stdin: "ignore", timeout: LIMIT_MS, reject: false } as const;
  const [version] = /^\d\S*/.exec((await execa(binary, ["--version"], options)).stdout ?? "") ?? [];
  if (!version) throw new Refusal(`Claude Code does not start: \`${binary} --version\` fails.`, "unavailable");
  if (!isTestedRelease(version, TESTED, "major")) {
    const wanted = `aos needs ${TESTED} or a later 2.x. Get one with: claude install latest`;
    throw new Refusal(`Claude Code ${version} is installed, but ${wanted}`, "unavailable");
  }
  accepted.add(copy);
}
