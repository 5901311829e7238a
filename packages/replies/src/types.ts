/** A tool on offer. `parameters` is its JSON Schema, as in an OpenAI request. */
export interface ToolSchema {
  name: string;
  parameters?: unknown;
}

/** What may be passed on now. Either part may be empty. */
export interface Shown {
  text: string;
  reasoning: string;
}

/** A piece of a structured call, as a server streams it. */
export interface CallDelta {
  index?: number;
  id?: string;
  name?: string;
  arguments?: string | object;
}

export interface ModelCall {
  /** Only if the server gave one. Unique in the reply. */
  id?: string;
  name: string;
  arguments: Record<string, unknown>;
}

/** A call as the model wrote it, before it is checked against the tools. */
export interface WrittenCall {
  id?: string;
  name: string;
  arguments: unknown;
  /** Set if it was written as text. */
  dialect?: string;
  /** The dialect writes every value as text, so giving each its type is no repair. */
  untyped?: boolean;
}

export interface Repair {
  kind: "salvaged_call" | "tool_name" | "arguments" | "call_deltas" | "think_tags" | "rewrite";
  /** A short sentence for the user. */
  message: string;
  callIndex?: number;
}

export interface Fault {
  kind: "no_tool_call" | "empty" | "length" | "parse_failure" | "loop";
  /** A clause for the user's notice. */
  detail: string;
  /** A short follow-up that tells the model what was wrong. */
  nudge: string;
  /** The model surely meant a call, which did not run. */
  lostCall?: boolean;
}

export interface Reply {
  /** Held-back text that is no call, to pass on now. */
  rest: Shown;
  /** All visible text. */
  text: string;
  /** The content as the model wrote it. */
  raw: string;
  calls: ModelCall[];
  repairs: Repair[];
  /** With a fault, `calls` is empty. */
  fault?: Fault;
}
