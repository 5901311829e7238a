/** Something in a model's text that only served to carry it, such as a code fence. */
export type Wrapping =
  /** Only one reading is possible, and `text` is it. */
  | { kind: "mendable"; what: string; text: string }
  /** It may be meant, or may be read in several ways. */
  | { kind: "doubtful"; what: string };

export interface Destination {
  /** The file's name, which tells its language. */
  name: string;
  /** What the file holds now, as plain text. Empty for a new file. */
  before: string;
}

export type Detector = (text: string, destination: Destination) => Wrapping | undefined;

export function doubtful(what: string): Wrapping {
  return { kind: "doubtful", what };
}

/** Without a `mended` text, the wrapping is doubtful. */
export function found(what: string, mended: string | undefined): Wrapping {
  return mended === undefined ? doubtful(what) : { kind: "mendable", what, text: mended };
}
