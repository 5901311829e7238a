import type { Environment } from "@aos/protocol";

const LOOPBACK = "127.0.0.1,localhost,::1";

/**
 * An agent's environment, in which no proxy captures the gateway. Its tools get the caller's own values back. Without a
 * proxy nothing changes.
 */
export function bypassProxyForLoopback(env: Environment): Environment {
  if (!Object.keys(env).some((name) => /^(https?|all)_proxy$/i.test(name))) return env;
  const own = env.no_proxy || env.NO_PROXY;
  // "*" is a wildcard only when it stands alone.
  const hosts = own?.trim() === "*" ? "*" : [own, LOOPBACK].filter(Boolean).join(",");
  return { ...env, NO_PROXY: hosts, no_proxy: hosts };
}
