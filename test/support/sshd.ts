import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { userInfo } from "node:os";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { findProgram } from "./programs.ts";
import type { Sandbox } from "./sandbox.ts";

const SSH = findProgram("ssh");
export const SSHD = SSH && findProgram("sshd");

/**
 * Makes `remote` a machine that `local` reaches over SSH on loopback. Each connection gets a real sshd, as under
 * inetd, which lets a test cut the line. Neither end reads the real ~/.ssh.
 */
export async function serveSsh(local: Sandbox, remote: Sandbox) {
  const hostKey = join(remote.root, "host-key");
  const userKey = join(local.root, "user-key");
  for (const key of [hostKey, userKey]) await execa("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", key]);
  // Run by root, sshd needs this empty folder, which its service would make.
  if (userInfo().uid === 0) mkdirSync("/run/sshd", { recursive: true });
  const sshdConfig = join(remote.root, "sshd_config");
  const variables = Object.entries(remote.env).map(([name, value]) => `"${name}=${value}"`);
  const serverLines = [
    `HostKey ${hostKey}`,
    `AuthorizedKeysFile ${userKey}.pub`,
    `SetEnv ${variables.join(" ")}`,
    'ForceCommand cd "$HOME" && eval "$SSH_ORIGINAL_COMMAND"',
    "StrictModes no",
    "UsePAM no",
    "PermitUserRC no",
    "PasswordAuthentication no",
    "LogLevel ERROR",
  ];
  remote.write(sshdConfig, serverLines.join("\n"));

  const lines = new Set<Socket>();
  const line = { isUp: true, carriesAnswers: true };
  const server = createServer({ noDelay: true }, (socket) => {
    if (!line.isUp) return socket.destroy();
    const sshd = spawn(SSHD!, ["-i", "-e", "-f", sshdConfig], { stdio: ["pipe", "pipe", "ignore"] });
    lines.add(socket);
    socket.pipe(sshd.stdin).on("error", () => {});
    sshd.stdout.on("data", (bytes) => line.carriesAnswers && socket.write(bytes)).on("end", () => socket.end());
    socket.on("error", () => {}).on("close", () => (lines.delete(socket), sshd.stdin.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  const knownHosts = join(local.root, "known_hosts");
  const sshConfig = join(local.root, "ssh_config");
  local.write(knownHosts, `[127.0.0.1]:${port} ${readFileSync(`${hostKey}.pub`, "utf8")}`);
  const clientLines = [
    "Host stranger",
    "  HostKeyAlias never-seen",
    "Host *",
    "  HostName 127.0.0.1",
    `  Port ${port}`,
    `  IdentityFile ${userKey}`,
    "  IdentitiesOnly yes",
    "  IdentityAgent none",
    `  UserKnownHostsFile ${knownHosts}`,
    "  GlobalKnownHostsFile /dev/null",
    "  UpdateHostKeys no",
  ];
  local.write(sshConfig, clientLines.join("\n"));
  // ssh finds its config through the password database, whatever HOME says.
  const wrapper = join(local.root, "bin/ssh");
  local.write(wrapper, `#!/bin/sh\nexec ${SSH} -F ${sshConfig} "$@"\n`);
  chmodSync(wrapper, 0o755);
  local.env.PATH = join(local.root, "bin") + delimiter + local.env.PATH;

  const cut = () => lines.forEach((socket) => socket.destroy());
  return {
    destination: `${userInfo().username}@127.0.0.1`,
    line,
    cut,
    [Symbol.dispose]() {
      server.close();
      cut();
    },
  };
}
