import { ChangeSignal, type EventBody, type SessionEvent } from "@aos/protocol";
import type { Secrets } from "../secrets/secrets.ts";
import type { SessionRecord, Store } from "../store/store.ts";

const TEXT_BATCH_MS = 25;
/** These events are frequent, and change nothing in the session's record, so it is not stored again for them. */
const TRANSIENT = new Set<EventBody["type"]>(["text", "reasoning", "activity", "usage"]);

type Delta = Extract<EventBody, { type: "text" | "reasoning" }>;

export interface JournalListener {
  appended(event: SessionEvent): void;
  recordChanged(): void;
  saveFailed(error: unknown): void;
}

/** A session's history. Events are masked, numbered and stored here, and streamed text is gathered into batches. */
export class Journal {
  readonly changes: ChangeSignal = new ChangeSignal();
  lastSeq: number;
  readonly #record: SessionRecord;
  readonly #store: Store;
  readonly #secrets: Secrets;
  readonly #listener: JournalListener;
  /** What the disk has not taken yet. Readers still get it, so that a full disk cannot hide an ending. */
  #unsaved: SessionEvent[] = [];
  #recordIsUnsaved = false;
  #isFailing = false;
  #delta: Delta | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(record: SessionRecord, store: Store, secrets: Secrets, listener: JournalListener) {
    this.#record = record;
    this.#store = store;
    this.#secrets = secrets;
    this.#listener = listener;
    this.lastSeq = store.lastSeq(record.sessionId);
  }

  get isSaved(): boolean {
    return this.#unsaved.length === 0 && !this.#recordIsUnsaved;
  }

  append(body: EventBody, parentCallId?: string): void {
    if ((body.type === "text" || body.type === "reasoning") && !parentCallId) return this.#gather(body);
    this.#release(!TRANSIENT.has(body.type));
    this.#commit(body, parentCallId);
  }

  /** Stores the text that is still being gathered. */
  flush(): void {
    this.#release(true);
  }

  /** One page of the events after `after`. */
  read(after: number): SessionEvent[] {
    const stored = this.#store.eventsAfter(this.#record.sessionId, after);
    return stored.length > 0 ? stored : this.#unsaved.filter(({ seq }) => seq > after);
  }

  *all(after = 0): Generator<SessionEvent> {
    for (let page = this.read(after); page.length > 0; page = this.read(page.at(-1)?.seq ?? Infinity)) yield* page;
  }

  saveRecord(): void {
    this.#record.updatedAt = Date.now();
    this.#recordIsUnsaved = true;
    this.#save();
    this.#listener.recordChanged();
    this.changes.announce();
  }

  /** After a failure, nothing is written until this is called, since each try at a locked database holds up the worker. */
  retrySave(): void {
    this.#isFailing = false;
    this.saveRecord();
  }

  #save(): void {
    if (this.#isFailing) return;
    try {
      this.#store.save(this.#recordIsUnsaved ? this.#record : undefined, this.#unsaved);
      this.#unsaved = [];
      this.#recordIsUnsaved = false;
    } catch (error) {
      this.#isFailing = true;
      this.#listener.saveFailed(error);
    }
  }

  #gather(delta: Delta): void {
    if (this.#delta?.type !== delta.type) this.#release(true);
    this.#delta = { type: delta.type, text: (this.#delta?.text ?? "") + delta.text };
    this.#timer ??= setTimeout(() => this.#release(false), TEXT_BATCH_MS);
  }

  #release(whole: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#delta) return;
    const { type } = this.#delta;
    const text = this.#secrets.mask(this.#delta.text);
    const ready = text.length - (whole ? 0 : this.#secrets.unfinishedLength(text));
    this.#delta = ready < text.length ? { type, text: text.slice(ready) } : undefined;
    if (ready > 0) this.#commit({ type, text: text.slice(0, ready) });
  }

  #commit(body: EventBody, parentCallId?: string): void {
    const envelope = { type: body.type, sessionId: this.#record.sessionId };
    const event = {
      ...envelope,
      ...this.#secrets.maskAll(body),
      ...envelope,
      seq: ++this.lastSeq,
      at: Date.now(),
      parentCallId,
    };
    this.#unsaved.push(event as SessionEvent);
    if (TRANSIENT.has(body.type)) this.#save();
    else this.saveRecord();
    this.#listener.appended(event as SessionEvent);
    this.changes.announce();
  }
}
