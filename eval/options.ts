import { AgentName, Refusal } from "@aos/protocol";
import { Command, Option } from "commander";
import * as z from "zod";
import { LEVELS, type Task, TASKS } from "./tasks/index.ts";

const SETS = ["all", "tuning", "held-out"] as const;

const count = (most: number): z.ZodType<number> => z.coerce.number().int().min(1).max(most);

const Options = z.object({
  model: z.string(),
  agent: AgentName,
  tasks: z.string().optional(),
  set: z.enum(SETS),
  seeds: count(1000),
  temperature: z.coerce.number().min(0).max(2).optional(),
  maxTokens: count(10_000_000).optional(),
  maxRequests: count(10_000),
  maxSeconds: count(86_400),
  out: z.string().optional(),
  fresh: z.boolean().default(false),
  unconfined: z.boolean().default(false),
  json: z.boolean().default(false),
});
export type Options = z.infer<typeof Options>;

export function parseOptions(argv: string[]): Options {
  const command = new Command("npm run eval --")
    .description("Run graded coding tasks on a model, with the bare agent and with the supervised one.")
    .requiredOption("--model <provider/model>", "the model, as `aos models` names it")
    .addOption(new Option("--agent <agent>", "the agent of both arms").choices(AgentName.options).default("pi"))
    .option("--tasks <names>", `only these tasks or levels (${LEVELS.join(", ")}), with commas between`)
    .addOption(new Option("--set <set>", "only the tasks of this set").choices(SETS).default("all"))
    .option("--seeds <count>", "tries of each task in each arm", "1")
    .option("--temperature <number>", "default: the model's setting, else 0.7 for a local model")
    .option("--max-tokens <count>", "the output limit of each reply; default: the model's")
    .option("--max-requests <count>", "end a try that needs more", "40")
    .option("--max-seconds <count>", "end a try that takes longer", "900")
    .option("--out <folder>", "for the report and the transcripts; default: eval/results/MODEL-AGENT")
    .option("--fresh", "run the tries that the folder already has again")
    .option("--unconfined", "where bubblewrap does not work, run without it and do not ask")
    .option("--json", "print the report as JSON")
    .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
    .parse(argv);
  const { data, error } = Options.safeParse(command.opts());
  if (data) return data;
  const [issue] = error.issues;
  const flag = command.options.find((option) => option.attributeName() === issue?.path[0])?.long;
  throw new Refusal(`${flag} is not valid (${issue?.message}).`);
}

export function selectTasks({ tasks, set }: Pick<Options, "tasks" | "set">): Task[] {
  const names = tasks?.split(",").map((name) => name.trim().toLowerCase());
  const isCalled = (task: Task, name: string): boolean => task.id === name || task.level === name;
  const unknown = names?.find((name) => !TASKS.some((task) => isCalled(task, name)));
  if (unknown !== undefined) {
    throw new Refusal(`There is no task or level "${unknown}". The tasks: ${TASKS.map(({ id }) => id).join(", ")}.`);
  }
  const selected = TASKS.filter((task) => names?.some((name) => isCalled(task, name)) ?? true).filter(
    ({ heldOut = false }) => set === "all" || heldOut === (set === "held-out"),
  );
  if (selected.length === 0) throw new Refusal(`None of those tasks is in the ${set} set.`);
  return selected;
}
