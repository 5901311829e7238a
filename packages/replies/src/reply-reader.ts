import { CallAssembler } from "./calls/call-assembler.ts";
import { mendCalls, refuse, type Verdict } from "./calls/mend-calls.ts";
import * as faults from "./faults.ts";
import { judgeProse } from "./judge-prose.ts";
import { Repetition } from "./loops/repetition.ts";
import { CallScanner, type Ending } from "./stream/call-scanner.ts";
import { ThinkSplitter } from "./stream/think-splitter.ts";
import type { CallDelta, Reply, Shown, ToolSchema } from "./types.ts";

/** Reads one reply as it streams, and says at its end which calls may run or what went wrong. */
export class ReplyReader {
  readonly #tools: ToolSchema[];
  readonly #before: string;
  readonly #think = new ThinkSplitter();
  readonly #textScanner: CallScanner;
  readonly #reasoningScanner = new CallScanner();
  readonly #structured = new CallAssembler();
  readonly #repetition = { text: new Repetition(), reasoning: new Repetition(), calls: new Repetition() };
  #raw = "";
  #text = "";
  #reasoned = false;

  /** `continues` is the text of this reply that was passed on before a cut. A fence or quote open in it still holds. */
  constructor(tools: ToolSchema[], options: { continues?: string } = {}) {
    this.#tools = tools;
    this.#before = options.continues ?? "";
    this.#textScanner = new CallScanner(this.#before);
  }

  /** The generation repeats itself without end. Abort it and call `finish("repeating")`. */
  get repeating(): boolean {
    const { text, reasoning, calls } = this.#repetition;
    return text.endless || reasoning.endless || calls.endless;
  }

  text(delta: string): Shown {
    this.#raw += delta;
    return this.#show(this.#tools.length > 0 ? this.#think.write(delta) : { text: delta, reasoning: "" });
  }

  reasoning(delta: string): Shown {
    return this.#show({ text: "", reasoning: delta });
  }

  call(delta: CallDelta): void {
    this.#repetition.calls.write(this.#structured.add(delta), true);
  }

  finish(reason: "stop" | "length" | "repeating"): Reply {
    const rest = this.#show(this.#think.finish());
    const text = this.#textScanner.finish();
    const reasoning = this.#reasoningScanner.finish();
    this.#text += text.rest;
    const answered = text.ending !== undefined || this.#text.trim() !== "" || !this.#structured.empty;
    const verdict = this.#judge(reason, answered ? text.ending : reasoning.ending);
    if (this.#think.found) verdict.repairs.push({ kind: "think_tags", message: "Moved think tags out of the text." });
    rest.text += text.rest;
    rest.reasoning += reasoning.rest + (answered ? (reasoning.ending?.source ?? "") : "");
    return { rest, text: this.#text, raw: this.#raw, ...verdict };
  }

  #show({ text, reasoning }: Shown): Shown {
    this.#reasoned ||= reasoning.trim() !== "";
    const shown = {
      text: this.#pass(text, this.#textScanner, this.#repetition.text),
      reasoning: this.#pass(reasoning, this.#reasoningScanner, this.#repetition.reasoning),
    };
    this.#text += shown.text;
    return shown;
  }

  #pass(delta: string, scanner: CallScanner, repetition: Repetition): string {
    if (!delta) return "";
    const shown = this.#tools.length > 0 ? scanner.write(delta) : delta;
    repetition.write(delta, scanner.inContent);
    return shown;
  }

  #judge(reason: "stop" | "length" | "repeating", ending: Ending | undefined): Verdict {
    const silent = this.#text.trim() === "";
    if (reason === "repeating") return refuse(faults.REPETITION);
    if (reason === "length") {
      if (ending || !this.#structured.empty) return refuse(faults.CUT_CALL);
      return refuse(silent && this.#reasoned ? faults.CUT_REASONING : faults.CUT_TEXT);
    }
    if (!this.#structured.empty) return this.#judgeStructured();
    if (ending?.broken) return refuse(faults.BROKEN_CALL);
    if (ending) return ending.doubtful ? refuse(faults.QUOTED_CALL) : mendCalls(ending.calls, this.#tools);
    if (silent) return refuse(this.#reasoned ? faults.ONLY_REASONING : faults.EMPTY);
    const fault = this.#tools.length > 0 ? judgeProse(this.#before + this.#text) : undefined;
    return fault ? refuse(fault) : { calls: [], repairs: [] };
  }

  #judgeStructured(): Verdict {
    const written = this.#structured.finish();
    if (!written) return refuse(faults.BROKEN_CALL);
    const verdict = mendCalls(written, this.#tools);
    if (this.#structured.irregular && !verdict.fault) {
      verdict.repairs.push({ kind: "call_deltas", message: "Joined call pieces whose ids or indexes were wrong." });
    }
    return verdict;
  }
}
