import { homedir, userInfo } from "node:os";
import { join, resolve } from "node:path";

export type Environment = Record<string, string | undefined>;

/** Where aos keeps its files. */
export interface Home {
  root: string;
  settings: string;
  database: string;
  /** The configs that the worker generates, and the agents' own session files. */
  agents: string;
  worktrees: string;
  /** The old bytes of the files that an agent is writing just now. */
  backups: string;
  chat: string;
  socket: string;
  lock: string;
  log: string;
}

// macOS has the lowest limit: 104 bytes with the closing NUL.
const MAX_SOCKET_PATH_BYTES = 103;

/** The user's own home folder. */
export function homeOf(env: Environment): string {
  return env.HOME || homedir();
}

export function expandHome(path: string, userHome: string): string {
  return path.replace(/^~(?=\/|$)/, () => userHome);
}

export function locateHome(env: Environment = process.env): Home {
  const root = resolve(env.AOS_HOME || join(homeOf(env), ".agent-os"));
  const chat = join(root, "chat");
  return {
    root,
    settings: join(root, "settings.json"),
    database: join(root, "aos.db"),
    agents: join(root, "agents"),
    worktrees: join(root, "worktrees"),
    backups: join(root, "backups"),
    chat,
    socket: shortEnough(join(chat, "worker.sock")),
    lock: join(chat, "worker.lock"),
    log: join(chat, "worker.log"),
  };
}

// Not under TMPDIR: it differs between the shells of one user, and all of them must find the same worker.
function shortEnough(socket: string): string {
  if (Buffer.byteLength(socket) <= MAX_SOCKET_PATH_BYTES) return socket;
  // Loaded only here, since every command starts with this module.
  const { createHash } = process.getBuiltinModule("node:crypto");
  const digest = createHash("sha256").update(socket).digest("hex").slice(0, 24);
  return `/tmp/aos-${userInfo().uid}-${digest}/worker.sock`;
}
