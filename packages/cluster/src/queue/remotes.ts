import { isAbsolute, resolve } from "node:path";

/** Over HTTP a token may stand as the user or as the password. Over SSH the user is part of the address. */
export function withoutLogin(remote: string): string {
  return remote.replace(/^(https?:\/\/)[^/]*@/i, "$1").replace(/^(\w[\w+]*:\/\/[^/:@]*):[^/]*@/, "$1@");
}

/** To git, a remote with no colon before its first slash is a path. */
export function absoluteRemote(remote: string, from: string): string {
  return isAbsolute(remote) || !/^[^/]*:/.test(remote) ? resolve(from, remote) : remote;
}

/** Without a login, and without what does not change the repository that is meant. Two folders may differ by `.git`. */
export function plainRemote(remote: string): string {
  const address = withoutLogin(remote)
    .replace(/^file:\/\/(?=\/)/, "")
    .replace(/(?<=[^/])\/$/, "");
  return isAbsolute(address) ? address : address.replace(/\.git$/, "");
}
