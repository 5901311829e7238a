import { Duplex, PassThrough } from "node:stream";
import { type Environment, LINK_GREETING, type Machine, openPeer, type Peer, Refusal, VERSION } from "@aos/protocol";

export type MachineAddress = Pick<Machine, "name" | "destination" | "aosPath">;

/** An open link. `workerId` tells one run of that machine's worker from the next. */
export interface SshChannel {
  peer: Peer;
  workerId: string;
  close(): void;
}

export class UnreachableError extends Refusal {
  readonly state: Machine["state"];

  constructor(state: Machine["state"], message: string) {
    super(message, "unavailable", "machine");
    this.state = state;
  }
}

const SSH_OPTIONS = [
  // The worker has no terminal at which to ask for a password, or about an unknown host.
  "BatchMode=yes",
  "ConnectTimeout=10",
  "ServerAliveInterval=5",
  "ServerAliveCountMax=3",
  // What the user's config does for a login shell would break the link, or hand a model their SSH keys.
  "RequestTTY=no",
  "RemoteCommand=none",
  "ClearAllForwardings=yes",
  "ForwardAgent=no",
  "ForwardX11=no",
  // A master that the user opened is still shared.
  "ControlMaster=no",
].flatMap((option) => ["-o", option]);

const GREETING = new RegExp(`${LINK_GREETING} (\\S+) (\\S+)\\n`);
const GREETING_LIMIT_MS = 60_000;
const KEPT_CHARACTERS = 2000;
const SSH_FAILED = 255;
const SHELL_CANNOT_RUN = [126, 127];

/** Runs `aos worker link` on the machine, through the system's ssh. */
export async function openChannel(
  address: MachineAddress,
  env: Environment,
  cancelSignal: AbortSignal,
): Promise<SshChannel> {
  const { execa } = await import("execa");
  // ssh starts the command in the home folder, and quotes would keep a ~ from meaning that.
  const command = `'${address.aosPath.replace(/^~\//, "./")}' worker link`;
  const ssh = execa("ssh", [...SSH_OPTIONS, "--", address.destination, command], {
    env,
    extendEnv: false,
    cancelSignal,
    reject: false,
    buffer: false,
  });
  const close = (): void => void ssh.kill();
  const messages = new PassThrough();
  const greeted = Promise.withResolvers<RegExpExecArray>();
  let stderr = "";
  let printed = "";
  ssh.stderr.setEncoding("utf8").on("data", (text: string) => (stderr = (stderr + text).slice(-KEPT_CHARACTERS)));
  // A login script may print before aos does. After its greeting, aos says nothing until it is asked.
  ssh.stdout.on("data", function awaitGreeting(bytes: Buffer) {
    printed = (printed + bytes.toString()).slice(-KEPT_CHARACTERS);
    const greeting = GREETING.exec(printed);
    if (!greeting) return;
    ssh.stdout.off("data", awaitGreeting).pipe(messages);
    greeted.resolve(greeting);
  });
  void ssh.then(({ exitCode, code }) => {
    messages.destroy();
    greeted.reject(explain(address, exitCode, code === "ENOENT" ? "ssh is not installed here." : stderr));
  });
  const overdue = setTimeout(close, GREETING_LIMIT_MS);
  const [, version, workerId = ""] = await greeted.promise.finally(() => clearTimeout(overdue));
  if (version !== VERSION) {
    close();
    const message = `${address.name} has aos ${version}, and this is ${VERSION}. Install the same version on both.`;
    throw new UnreachableError("other_version", message);
  }
  return { peer: openPeer(Duplex.from({ readable: messages, writable: ssh.stdin })), workerId, close };
}

function explain(
  { name, destination, aosPath }: MachineAddress,
  exitCode: number | undefined,
  stderr: string,
): UnreachableError {
  const said = stderr.trim().split(/\r?\n/).at(-1)?.replace(/\.$/, "") || "it did not answer";
  if (SHELL_CANNOT_RUN.includes(exitCode ?? 0)) {
    const remedy = `Install it there, or give its path: aos machines add ${name} ${destination} --aos PATH`;
    return new UnreachableError("no_aos", `${name} has no ${aosPath} that ssh can run (${said}). ${remedy}`);
  }
  if (exitCode !== undefined && exitCode !== SSH_FAILED) {
    return new UnreachableError("unreachable", `aos did not start on ${name}: ${said}.`);
  }
  const remedy = /host key|permission denied/i.test(said)
    ? ` Make \`ssh ${destination}\` work without a question.`
    : "";
  return new UnreachableError("unreachable", `${name} is out of reach: ${said}.${remedy}`);
}
