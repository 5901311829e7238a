import { Refusal } from "@aos/protocol";
import { Command, Option } from "commander";
import * as z from "zod";
import { AGENTS, ARMS } from "./arms/names.ts";
import { LEVELS, type Task } from "./tasks/task.ts";

const SETS = ["all", "tuning", "held-out"] as const;
const ASSIST = ["auto", "always", "off"] as const;

const commaList = (text: string): string[] => [...new Set(text.split(",").map((name) => name.trim()))];
const count = (most: number): z.ZodType<number> => z.coerce.number().int().min(1).max(most);

const Options = z.object({
  model: z.string(),
  agent: z.enum(AGENTS),
  tasks: z.array(z.string()).optional(),
  tasksFrom: z.string().optional(),
  arms: z.array(z.enum(ARMS)).default([...ARMS]),
  without: z.array(z.string().min(1)).default([]),
  assist: z.enum(ASSIST).optional(),
  check: z.boolean().default(false),
  attempts: count(10),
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
    .addOption(new Option("--agent <agent>", "the agent of both arms").choices(AGENTS).default("pi"))
    .option("--tasks <names>", `only these tasks or levels (${LEVELS.join(", ")}), with commas between`, commaList)
    .option("--tasks-from <folder>", "run your own tasks instead of the built-in ones")
    .addOption(new Option("--set <set>", "only the tasks of this set").choices(SETS).default("all"))
    .option("--arms <names>", `only these arms (${ARMS.join(", ")})`, commaList)
    .option("--without <levers>", "switch these levers of aos off, with commas between", commaList)
    .addOption(new Option("--assist <when>", "the model's assist setting under aos").choices(ASSIST))
    .option("--check", "give aos each task's check")
    .option("--attempts <count>", "how many attempts aos may make at each try", "1")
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

export function selectTasks(all: Task[], { tasks, set }: Pick<Options, "tasks" | "set">): Task[] {
  const names = tasks?.map((name) => name.toLowerCase());
  const isCalled = (task: Task, name: string): boolean => task.id.toLowerCase() === name || task.level === name;
  const unknown = names?.find((name) => !all.some((task) => isCalled(task, name)));
  if (unknown !== undefined) {
    throw new Refusal(`There is no task or level "${unknown}". The tasks: ${all.map(({ id }) => id).join(", ")}.`);
  }
  const selected = all
    .filter((task) => names?.some((name) => isCalled(task, name)) ?? true)
    .filter(({ heldOut }) => set === "all" || heldOut === (set === "held-out"));
  if (selected.length === 0) throw new Refusal(`None of those tasks is in the ${set} set.`);
  return selected;
}
