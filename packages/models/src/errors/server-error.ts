export type ErrorKind =
  /** Worth another try as it is. */
  | "transient"
  | "rate_limit"
  /** No connection could be made. */
  | "unreachable"
  | "auth"
  | "no_credit"
  | "model_missing"
  /** The conversation does not fit. */
  | "overflow"
  | "tools_unsupported"
  /** The server could not parse the model's call. The same request would fail the same way. */
  | "bad_tool_call"
  /** The model's chat template refused the messages. */
  | "template"
  | "bad_request";

/** What exactly was wrong, where that decides the repair or the advice. */
export type ErrorCause =
  | "roles_alternate"
  | "late_system"
  | "developer_role"
  | "no_system"
  | "call_ids"
  | "unpaired_calls"
  | "unknown_field"
  | "history_arguments"
  | "thinking"
  /** The model reads no images at all. */
  | "images"
  /** It reads images, but not those of this request. */
  | "bad_image"
  | "schema_pattern"
  | "out_of_memory"
  | "shared_window"
  | "output_limit"
  | "output_counted"
  | "token_rate"
  | "needs_jinja"
  | "needs_tool_parser"
  /** macOS may have denied the worker the local network. */
  | "local_network"
  | "wrong_address";

export interface ServerError {
  kind: ErrorKind;
  cause?: ErrorCause;
  /** Absent where no response came. */
  status?: number;
  /** The server's own words, whole. They may hold a key: mask them before they go anywhere. */
  message: string;
  retryable: boolean;
  retryAfterMs?: number;
  /** The window that an overflow error names. */
  contextWindow?: number;
}

export interface ErrorResponse {
  status: number;
  /** With status 200, the error as it stood in the reply or the stream. */
  body: string;
  headers?: Record<string, string | string[] | undefined>;
  /** Who sent it, for an error with no words. */
  provider?: string;
}
