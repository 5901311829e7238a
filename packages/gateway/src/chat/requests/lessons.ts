import type { Route } from "@aos/models";
import type { RequestRepair } from "./request-repairs.ts";

/** What a model's server has taught the gateway, so that later requests go right the first time. */
export interface Lesson {
  repairs: ReadonlySet<RequestRepair>;
  /** The window that Ollama had the memory for. */
  contextWindow: number | undefined;
}

export class Lessons {
  readonly #byModel = new Map<string, Lesson>();

  of(route: Route): Lesson {
    return this.#byModel.get(keyOf(route)) ?? { repairs: new Set(), contextWindow: route.contextWindow };
  }

  keep(route: Route, lesson: Lesson): void {
    this.#byModel.set(keyOf(route), lesson);
  }
}

/** Another window means that the user has changed the set-up, which deserves a fresh try. */
function keyOf({ baseUrl, model, contextWindow }: Route): string {
  return `${baseUrl} ${model} ${contextWindow}`;
}
