import type { WireProtocol } from "@aos/protocol";
import type { JsonObject } from "../json.ts";
import type { NeutralRequest } from "../neutral/request.ts";
import type { LivePart, ReplyEnd, StreamPart } from "../neutral/stream.ts";

export type ClientProtocol = Exclude<WireProtocol, "ollama">;

export type Emit = (part: StreamPart) => void;

/** How to speak to a server. The request is always for a stream. */
export interface ServerCodec {
  framing: "events" | "lines";
  /** Where the protocol demands an output limit: the one to send if the client set none. */
  defaultLimit?: number;
  /** What follows the provider's base URL. */
  path(model: string): string;
  writeRequest(request: NeutralRequest, contextWindow?: number): JsonObject;
  /** Gives the function that reads one response's events. It throws an UpstreamError for one that is an error. */
  readReply(emit: Emit): (event: JsonObject) => void;
  /** The events that a whole reply stands for, since a server may ignore `stream`. Nothing if it is no reply. */
  eventsOf(body: JsonObject): JsonObject[] | undefined;
}

/** How to speak to a client. */
export interface ClientCodec {
  /** Throws a Refusal for a body that is not valid. */
  readRequest(body: JsonObject, model: string): NeutralRequest;
  writeReply(target: ReplyTarget): ReplyWriter;
  errorBody(error: ClientError): object;
  /** The last event of a stream that has begun, and its name. */
  errorEvent(error: ClientError): [event: object, name?: string];
}

export interface ReplyTarget {
  request: NeutralRequest;
  /** The model as the client named it, where the server knows it by another name. */
  alias: { model?: string };
  /** Queues an event. It goes nowhere if the client asked for no stream. */
  send(this: void, event: object | string, name?: string): void;
}

/** Writes the one reply that the client sees, however many requests it is made of. */
export interface ReplyWriter {
  write(part: LivePart): void;
  /** The parts that follow are another request's. */
  restart(): void;
  /** Sends the last events, and gives the whole reply for a client that asked for no stream. */
  end(end: ReplyEnd): object;
}

/** An error as the client is to see it. */
export interface ClientError {
  status: number;
  code: string;
  message: string;
}

export const OVERFLOW = "context_length_exceeded";
