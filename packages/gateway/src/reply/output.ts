import type { Exchange } from "../exchange.ts";
import type { Channel } from "../http/channel.ts";
import type { LivePart, ReplyEnd } from "../neutral/stream.ts";
import type { ReplyWriter } from "../wire/codec.ts";
import { KeyMask } from "./key-mask.ts";

type Piece = Extract<LivePart, { text: string }>;

/** The way from the loop to the client. Pieces of text that arrived together leave as one event. */
export class Output {
  /** The characters of text and reasoning so far. */
  length = 0;
  readonly #writer: ReplyWriter;
  readonly #channel: Channel;
  readonly #stream: boolean;
  /** It outlasts a broken stream, so that a key which is split between two requests is hidden too. */
  readonly #mask: KeyMask;
  #pending: Piece | undefined;

  constructor(writer: ReplyWriter, channel: Channel, { target, route }: Exchange) {
    this.#writer = writer;
    this.#channel = channel;
    this.#stream = target.stream;
    this.#mask = new KeyMask(route.key);
  }

  write(part: LivePart): void {
    if (part.type === "text") return this.#gather({ type: "text", text: this.#mask.write(part.text) });
    if (part.type === "reasoning" && !part.native) return this.#gather({ ...part });
    if (part.type === "reasoning") this.length += part.text.length;
    this.#writePending();
    this.#writer.write(part);
  }

  /** The model has stopped writing, so an end that looked like the start of the key is none. */
  endText(): void {
    this.#gather({ type: "text", text: this.#mask.finish() });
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
    this.endText();
    this.#writePending();
    const whole = this.#writer.end(end);
    if (this.#stream) this.#channel.end();
    else this.#channel.json(200, whole);
  }

  #gather(piece: Piece): void {
    if (!piece.text) return;
    this.length += piece.text.length;
    if (this.#pending?.type !== piece.type) this.#writePending();
    if (this.#pending) this.#pending.text += piece.text;
    else this.#pending = piece;
  }

  #writePending(): void {
    if (this.#pending) this.#writer.write(this.#pending);
    this.#pending = undefined;
  }
}
