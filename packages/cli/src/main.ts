import { EXIT, messageOf, Refusal } from "@aos/protocol/client";
import { CommanderError } from "commander";
import { buildProgram } from "./commands/program.ts";
import { leaveOnInterrupt } from "./terminal/interrupt.ts";
import { complain, exitWhenFlushed, leaveWhenPipeCloses } from "./terminal/output.ts";

leaveOnInterrupt();
leaveWhenPipeCloses();
const words = process.argv.slice(2);
void buildProgram()
  .parseAsync(words.length > 0 ? words : ["--help"], { from: "user" })
  .catch(fail)
  .then(exitWhenFlushed);

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // It has printed its help or its complaint already.
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.refused;
    return;
  }
  const folderIsGone = (error as NodeJS.ErrnoException).syscall === "uv_cwd";
  complain(folderIsGone ? "The current folder no longer exists." : messageOf(error));
  process.exitCode = folderIsGone || error instanceof Refusal ? EXIT.refused : EXIT.fault;
}
