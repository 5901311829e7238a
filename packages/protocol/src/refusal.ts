export type RefusalKind = "invalid" | "not_found" | "conflict" | "forbidden" | "unavailable";

/** Something that aos will not do, with one sentence that tells the user why. Any other error is a fault in aos. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly kind: RefusalKind;
  /** The input field at fault, where there is one. */
  readonly field: string | undefined;

  constructor(message: string, kind: RefusalKind = "invalid", field?: string) {
    super(message);
    this.kind = kind;
    this.field = field;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
