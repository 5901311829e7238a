import { messageOf, Refusal } from "@aos/protocol/client";
import { CommanderError } from "commander";
import { buildProgram } from "./commands/program.ts";
import { EXIT } from "./exit-codes.ts";
import { leaveOnInterrupt } from "./terminal/interrupt.ts";
import { complain, exitWhenFlushed, leaveWhenPipeCloses } from "./terminal/output.ts";

leaveOnInterrupt();
leaveWhenPipeCloses();
try {
  await buildProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.refused;
  } else {
    complain(messageOf(error));
    process.exitCode = error instanceof Refusal ? EXIT.refused : EXIT.fault;
  }
}
await exitWhenFlushed();
