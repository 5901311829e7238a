import { isAbsolute, resolve } from "node:path";

/** Over HTTP a token may stand as the user or as the password. Over SSH the user is part of the address. */
export function withoutLogin(remote: string): string {
  return remote.replace(/^(https?:\/\/)[^/]*@/i, "$1").replace(/^(\w[\w+]*:\/\/[^/:@]*):[^/]*@/, "$1@");
}

/** To git, a remote with no colon before its first slash is a path. */
export function absoluteRemote(remote: string, from: string): string {
  return isAbsolute(remote) || !/^[^/]*:/.test(remote) ? resolve(from, remote) : remote;
}
