import type { Answer, EventOf, ImageRef } from "@aos/protocol/browser";

/** One thing that the chat shows. It is replaced when it changes, and `key` stays. */
export type Item = { key: number } & (
  | Prompt
  | { kind: "text"; text: string }
  | { kind: "reasoning"; text: string }
  | { kind: "remark"; tone: "repair" | "notice" | "info"; text: string }
  | Step
  | { kind: "approval"; request: EventOf<"approval.requested">; answer?: Answer | "cancelled"; reason?: string }
  | { kind: "check"; check: EventOf<"check"> }
  | { kind: "verdict"; verdict: EventOf<"verdict"> }
  | { kind: "ending"; ending: EventOf<"turn.ended" | "member.ended">; turn?: EventOf<"turn.started"> }
);

interface Prompt {
  kind: "prompt";
  sessionId: string;
  from: "user" | "aos";
  text: string;
  images?: ImageRef[];
  note?: string;
}

interface Step {
  kind: "step";
  call: EventOf<"tool.started">;
  /** What aos mended to get this call. */
  repairs: string[];
  /** Whether it waits for the user's approval. */
  isWaiting?: boolean;
  /** "cut_short" if its turn ended without a result. */
  result?: EventOf<"tool.finished"> | "cut_short";
  delegated?: { model?: string; items: Item[] };
}

export type ItemOf<Kind extends Item["kind"]> = Extract<Item, { kind: Kind }>;
