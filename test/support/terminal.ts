import xterm from "@xterm/headless";
import { spawn } from "node-pty";
import { vi } from "vitest";

export const KEYS = { enter: "\r", escape: "\u001B", interrupt: "\u0003", endOfInput: "\u0004" };

/** Runs a command in a real pseudo-terminal, and shows what a person would see there. */
export function openTerminal([program, ...args]: string[], options: { cwd: string; env: Record<string, string> }) {
  const size = { cols: 160, rows: 50 };
  const screen = new xterm.Terminal({ ...size, allowProposedApi: true });
  const env = { SHELL: "/bin/sh", ...options.env };
  const pty = spawn(program!, args, { ...size, name: "xterm-256color", cwd: options.cwd, env });
  const exit = Promise.withResolvers<number>();
  let isRunning = true;
  let bytes = "";
  const type = (keys: string) => {
    if (isRunning) pty.write(keys);
  };
  pty.onData((data) => {
    bytes += data;
    screen.write(data);
  });
  pty.onExit(({ exitCode, signal }) => {
    isRunning = false;
    // The screen parses in the background, so this waits until it shows all that the program wrote.
    screen.write("", () => exit.resolve(signal ? 128 + signal : exitCode));
  });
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
    /** All that the program wrote, with its control sequences. */
    raw: () => bytes,
    exitCode: exit.promise,
    /** Types a line, and presses Enter once it shows: sooner, both would be taken for one paste. */
    async submit(message: string) {
      type(message);
      await waitFor(message);
      type(KEYS.enter);
    },
    /** Hangs up on whatever still runs, as closing a terminal's window does. */
    async [Symbol.asyncDispose]() {
      if (isRunning) pty.kill("SIGHUP");
      const force = setTimeout(() => pty.kill("SIGKILL"), 5000);
      await exit.promise;
      clearTimeout(force);
      screen.dispose();
    },
  };
}
