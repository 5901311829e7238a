import { CallAssembler } from "./calls/call-assembler.ts";
import { mendCalls, refuse, type Judgement } from "./calls/mend-calls.ts";
import { END_TOKENS } from "./dialects/tokens.ts";
import * as faults from "./faults.ts";
import { isMention, judgeScan } from "./judge-scan.ts";
import { addsCall, findLostCall } from "./lost/lost-call.ts";
import { BLOCK, Repetition } from "./loops/repetition.ts";
import { promisesAction } from "./promises/promises-action.ts";
import { CallScanner, type ScannedStream } from "./stream/call-scanner.ts";
import { ThinkSplitter } from "./stream/think-splitter.ts";
import type { CallDelta, Reply, Shown, ToolSchema } from "./types.ts";

type FinishReason = "stop" | "length" | "repeating";

const LONGEST_FILLER = 200;

/** Reads one reply as it streams, and says at its end which calls may run or what went wrong. */
export class ReplyReader {
  readonly #tools: ToolSchema[];
  readonly #think = new ThinkSplitter();
  readonly #scanners: Record<keyof Shown, CallScanner>;
  readonly #structured: CallAssembler;
  readonly #repetition = { text: new Repetition(), reasoning: new Repetition(), calls: new Repetition() };
  readonly #continued: boolean;
  #raw = "";
  #text = "";
  #reasoned = false;

  /** `continues` is the text of this reply that was passed on before a cut. A fence or quote open in it still holds. */
  constructor(tools: ToolSchema[], options: { continues?: string } = {}) {
    this.#tools = tools;
    this.#continued = Boolean(options.continues);
    this.#scanners = { text: new CallScanner(tools, options.continues), reasoning: new CallScanner(tools) };
    this.#structured = new CallAssembler(tools);
  }

  /** The generation repeats itself without end. Abort it and call `finish("repeating")`. */
  get repeating(): boolean {
    const { text, reasoning, calls } = this.#repetition;
    const sameCalls = this.#scanners.text.repeating || this.#scanners.reasoning.repeating || this.#structured.repeating;
    return sameCalls || text.endless || reasoning.endless || calls.endless;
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

  finish(reason: FinishReason): Reply {
    const rest = this.#show(this.#think.finish());
    const text = this.#finishScan("text", reason);
    const reasoning = this.#finishScan("reasoning", reason);
    this.#text += text.rest;
    // A call in the reasoning counts only if nothing came after it.
    const answered = text.trailing !== undefined || this.#text.trim() !== "" || !this.#structured.empty;
    const judgement = this.#judge(reason, answered ? text : reasoning);
    if (this.#think.found) judgement.repairs.push({ kind: "think_tags", message: "Moved think tags out of the text." });
    rest.text += text.rest;
    rest.reasoning += reasoning.rest + (answered ? (reasoning.trailing?.source ?? "") : "");
    return { rest, text: this.#text, raw: this.#raw, ...judgement };
  }

  #show({ text, reasoning }: Shown): Shown {
    this.#reasoned ||= reasoning.trim() !== "";
    const shown = { text: this.#pass("text", text), reasoning: this.#pass("reasoning", reasoning) };
    this.#text += shown.text;
    return shown;
  }

  /** A long delta goes in blocks, since it may run from prose into a file's contents and out again. */
  #pass(part: keyof Shown, delta: string): string {
    const scanner = this.#scanners[part];
    let shown = "";
    for (let at = 0; at < delta.length; at += BLOCK) {
      const block = delta.slice(at, at + BLOCK);
      shown += scanner.write(block);
      this.#repetition[part].write(block, scanner.inContent);
    }
    return shown;
  }

  #finishScan(part: keyof Shown, reason: FinishReason): ScannedStream {
    const scan = this.#scanners[part].finish();
    if (reason !== "stop" || !scan.trailing || !isMention(scan)) return scan;
    const { source } = scan.trailing;
    return { ...scan, rest: scan.rest + source, closingProse: scan.closingProse + source, trailing: undefined };
  }

  #judge(reason: FinishReason, scan: ScannedStream): Judgement {
    const silent = this.#text.trim() === "";
    if (reason === "repeating") return refuse(faults.REPETITION);
    if (reason === "length") {
      if (scan.trailing || !this.#structured.empty) return refuse(faults.CUT_CALL);
      return refuse(silent && this.#reasoned ? faults.CUT_REASONING : faults.CUT_TEXT);
    }
    if (!this.#structured.empty) return this.#judgeStructured(scan);
    if (silent && !scan.trailing) return refuse(this.#reasoned ? faults.ONLY_REASONING : faults.EMPTY);
    if (this.#tools.length === 0) return { calls: [], repairs: [] };
    if (!scan.trailing && !this.#continued && isFiller(this.#text)) return refuse(faults.EMPTY);
    return !scan.trailing && this.#restartsWithPromise() ? refuse(faults.UNKEPT_PROMISE) : judgeScan(scan, this.#tools);
  }

  /**
   * Asked to go on after a cut, a model may begin a new sentence instead. Joined to the broken sentence before it, a
   * promise there would go unseen, so the new text is also read alone.
   */
  #restartsWithPromise(): boolean {
    const startsSentence = this.#continued && /^\s*\p{Lu}/u.test(this.#text);
    return startsSentence && !this.#text.includes("```") && promisesAction(this.#text);
  }

  #judgeStructured(scan: ScannedStream): Judgement {
    const written = this.#structured.finish();
    if (!written) return refuse(faults.BROKEN_CALL);
    if (scan.trailing && addsCall(scan.trailing, written, this.#tools)) return refuse(faults.CALL_BESIDE_CALLS);
    if (findLostCall(scan, written, this.#tools)) return refuse(faults.CALL_BESIDE_CALLS);
    const judgement = mendCalls(written, this.#tools);
    if (this.#structured.irregular && !judgement.fault) {
      judgement.repairs.push({ kind: "call_deltas", message: "Joined call pieces whose ids or indexes were wrong." });
    }
    return judgement;
  }
}

/** A leaked end token or an ellipsis is no answer. */
function isFiller(text: string): boolean {
  if (text.length > LONGEST_FILLER) return false;
  return /^[\s.…]*$/.test(END_TOKENS.reduce((rest, token) => rest.replaceAll(token, ""), text));
}
