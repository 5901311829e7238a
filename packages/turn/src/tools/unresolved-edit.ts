/** An edit or write that did not land, and was never made good. */
export interface UnresolvedEdit {
  /**
   * - `missed`: its old text, or its file, was not found.
   * - `changed_nothing`: its new text was its old text.
   * - `failed`: the agent could not write the file.
   * - `refused`: it would have spoilt the file.
   */
  kind: "missed" | "changed_nothing" | "failed" | "refused";
  file: string;
  /** Another edit of the turn did land in this file. */
  othersLanded: boolean;
}
