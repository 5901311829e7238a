import xterm from "@xterm/headless";
import { execa } from "execa";
import { vi } from "vitest";

export const KEYS = { enter: "\r", escape: "\u001B", interrupt: "\u0003", endOfInput: "\u0004" };

const quote = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/** Runs a command in a real pseudo-terminal, made by util-linux's `script`, and shows what a person would see there. */
export function openTerminal(command: string[], options: { cwd: string; env: Record<string, string> }) {
  const [cols, rows] = [160, 50];
  const screen = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const line = `stty cols ${cols} rows ${rows}; exec ${command.map(quote).join(" ")}`;
  const script = execa("script", ["--quiet", "--return", "--flush", "--command", line, "/dev/null"], {
    cwd: options.cwd,
    env: { TERM: "xterm-256color", ...options.env, SHELL: "/bin/sh" },
    extendEnv: false,
    buffer: false,
    reject: false,
  });
  const type = (keys: string) => void script.stdin.write(keys);
  script.stdin.on("error", () => {});
  script.stdout.on("data", (bytes: Buffer) => screen.write(bytes));
  // Programs ask the terminal about itself, and wait for the answer.
  screen.onData(type);

  /** The screen and all that has scrolled off it. */
  function text(): string {
    const { active } = screen.buffer;
    const lines = Array.from({ length: active.length }, (_, row) => active.getLine(row)?.translateToString(true));
    return lines.join("\n").trimEnd();
  }

  /** Any run of white space counts as one space, so that a wrapped line matches too. */
  function waitFor(wanted: string | RegExp, timeout = 60_000): Promise<void> {
    const check = () => {
      const seen = text().replaceAll(/\s+/g, " ");
      if (typeof wanted === "string" ? seen.includes(wanted) : wanted.test(seen)) return;
      throw new Error(`The terminal never showed ${String(wanted)}. It shows:\n${text()}`);
    };
    return vi.waitFor(check, { timeout, interval: 50 });
  }

  return {
    text,
    type,
    waitFor,
    exitCode: script.then(({ exitCode }) => exitCode),
    /** Types a line, and presses Enter once it shows: sooner, both would be taken for one paste. */
    async submit(message: string) {
      type(message);
      await waitFor(message);
      type(KEYS.enter);
    },
    /** Closes the terminal, which hangs up on whatever still runs in it. */
    async [Symbol.asyncDispose]() {
      script.kill("SIGKILL");
      await script;
      screen.dispose();
    },
  };
}
