import type { TaskSet } from "../exercise.ts";
import { ANSWER } from "./answer.ts";
import { EASY } from "./easy.ts";
import { HARD } from "./hard.ts";
import { MEDIUM } from "./medium.ts";
import { TRIVIAL } from "./trivial.ts";

export const TUNING: TaskSet = { trivial: TRIVIAL, easy: EASY, answer: ANSWER, medium: MEDIUM, hard: HARD };
