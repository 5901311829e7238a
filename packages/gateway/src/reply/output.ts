import type { Channel } from "../http/channel.ts";
import type { LivePart, ReplyEnd } from "../neutral/stream.ts";
import type { ReplyWriter } from "../wire/codec.ts";

type Piece = Extract<LivePart, { text: string }>;

/** The way from the loop to the client. Pieces of text that arrived together leave as one event. */
export class Output {
  /** The characters of text and reasoning so far. */
  length = 0;
  readonly #writer: ReplyWriter;
  readonly #channel: Channel;
  readonly #stream: boolean;
  #pending: Piece | undefined;

  constructor(writer: ReplyWriter, channel: Channel, stream: boolean) {
    this.#writer = writer;
    this.#channel = channel;
    this.#stream = stream;
  }

  write(part: LivePart): void {
    if ("text" in part) this.length += part.text.length;
    const plain = part.type === "text" || (part.type === "reasoning" && !part.native);
    if (plain && this.#pending?.type === part.type) {
      this.#pending.text += part.text;
      return;
    }
    this.#writePending();
    if (plain) this.#pending = { ...part };
    else this.#writer.write(part);
  }

  /** Returns a promise only if the client is behind. */
  flush(): Promise<void> | undefined {
    this.#writePending();
    return this.#channel.flush();
  }

  /** What follows is another request's. */
  restart(): Promise<void> | undefined {
    this.#writePending();
    this.#writer.restart();
    return this.#channel.flush();
  }

  end(end: ReplyEnd): void {
    this.#writePending();
    const whole = this.#writer.end(end);
    if (this.#stream) this.#channel.end();
    else this.#channel.json(200, whole);
  }

  #writePending(): void {
    if (this.#pending) this.#writer.write(this.#pending);
    this.#pending = undefined;
  }
}
