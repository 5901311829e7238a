import { EASY } from "./easy.ts";
import { HARD } from "./hard.ts";
import { MEDIUM } from "./medium.ts";
import { LEVELS, type Task } from "./task.ts";
import { TRIVIAL } from "./trivial.ts";

export { LEVELS, type Task };

const BY_LEVEL = { trivial: TRIVIAL, easy: EASY, medium: MEDIUM, hard: HARD };

export const TASKS: Task[] = LEVELS.flatMap((level) => BY_LEVEL[level].map((task) => ({ ...task, level })));
