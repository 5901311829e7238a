import type { TaskSet } from "../exercise.ts";
import { ANSWER } from "./answer.ts";
import { EASY } from "./easy.ts";
import { HARD } from "./hard.ts";
import { MEDIUM } from "./medium.ts";
import { TRIVIAL } from "./trivial.ts";

/** Whoever changes aos leaves this folder and its transcripts unread, so that they show whether a change carries over. */
export const HELD_OUT: TaskSet = { trivial: TRIVIAL, easy: EASY, answer: ANSWER, medium: MEDIUM, hard: HARD };
