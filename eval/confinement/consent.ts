import { Refusal } from "@aos/protocol";
import { confirm } from "@clack/prompts";
import { bubblewrapProblem } from "./bubblewrap.ts";

/** Whether tries are confined. They go unconfined only where bubblewrap does not work, and the user agrees. */
export async function chooseConfinement(agreed: boolean): Promise<boolean> {
  const problem = await bubblewrapProblem();
  if (!problem) return true;
  if (agreed) return false;
  const risk = `${problem}, so the model's shell commands could read, change or send anything that you can.`;
  if (!process.stdin.isTTY) throw new Refusal(`${risk} Install it, or pass --unconfined.`);
  const answer = await confirm({ message: `${risk} Run them anyway?`, initialValue: false, output: process.stderr });
  if (answer !== true) throw new Refusal("Nothing was run.");
  return false;
}
