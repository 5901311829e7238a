import type { ErrorCause, ErrorKind } from "./server-error.ts";

type Pattern = readonly [wording: RegExp, kind: ErrorKind, cause?: ErrorCause];

/**
 * Servers' wordings; the first that matches wins. They come before the status, since a permanent error may be a 500 or
 * a 429, a bad key a 400, and an overflow a 403. fixtures/server-errors.jsonl has real examples.
 */
export const PATTERNS: readonly Pattern[] = [
  // These quote the model's output or the history, which could match anything below.
  [/failed to parse tool call arguments|invalid tool call arguments/i, "bad_request", "history_arguments"],
  [/failed to parse input at pos|error parsing tool call|failed to parse JSON: |tool_use_failed/i, "bad_tool_call"],
  [/failed to (parse|generate) (a valid )?tool call|invalid diff: /i, "bad_tool_call"],
  // Ollama passes on what Go's XML reader says of a call, which may be no more than "EOF".
  [
    /XML syntax error|failed to parse XML|expected element type <|tool call parsing failed|^(unexpected )?EOF\n/,
    "bad_tool_call",
  ],
  // The Harmony parser of vLLM and SGLang, and the newer parsers of llama.cpp.
  [
    /HarmonyError|tokens remaining in message header|while expecting start token|waiting for message header/i,
    "bad_tool_call",
  ],
  [/output that does not match the expected/i, "bad_tool_call"],

  [
    /must be (followed by tool messages|a response to a prece)|number of function calls and responses/i,
    "template",
    "unpaired_calls",
  ],
  [/system role (is )?not supported|only user and assistant roles are supported!/i, "template", "no_system"],
  [/roles must alternate|successive (user|assistant)|consecutive (user|assistant)/i, "template", "roles_alternate"],
  [/expected (last )?role|unexpected role '(user|assistant)' after/i, "template", "roles_alternate"],
  [/system (message|prompt)s? (must|should|can only)|unexpected role 'system'/i, "template", "late_system"],
  [
    /(unexpected|unknown|invalid|unsupported) (message )?role|\bdeveloper\b.{0,80}\b(role|not one of|expected)|\brole\b.{0,80}\bdeveloper\b/i,
    "template",
    "developer_role",
  ],
  [/tool call ids? (should|must|was)|tool_call.{0,20}\bid\b.{0,40}(too long|pattern)/i, "template", "call_ids"],
  [/pattern must start with|schema conversion failed/i, "bad_request", "schema_pattern"],
  [/requires --jinja/i, "tools_unsupported", "needs_jinja"],
  [/--enable-auto-tool-choice|--tool-call-parser/i, "tools_unsupported", "needs_tool_parser"],
  [
    /does not support (tools|tool|function)|(tools?|tool use|(tool|function) calling) (is|are) not supported|support tool use/i,
    "tools_unsupported",
  ],
  [/jinja exception|jinja template|generate parser for this template|TemplateError/i, "template"],
  [
    /does not support thinking|invalid (reasoning|think) value|think value .{0,20}not supported/i,
    "bad_request",
    "thinking",
  ],

  [
    /(could not|unable to|failed to|cannot) (process|load|decode|identify) (the |input )?image|image_parse_error/i,
    "bad_request",
    "bad_image",
  ],
  [
    /(invalid|uploaded an unsupported) image\b|valid image\b|image is not valid|\bimage(\.source| exceeds| dimensions)|too many images/i,
    "bad_request",
    "bad_image",
  ],
  [/at most [1-9]\d* image/i, "bad_request", "bad_image"],
  [
    /(not|n't|that) support (images?|vision|multi-?modal)|not a (multi-?modal|vision) model|at most 0 image/i,
    "bad_request",
    "images",
  ],
  [
    /\b(images?|image_url|input_image|vision)\b[^.\n]{0,30} (not|only) (supported|enabled|allowed)/i,
    "bad_request",
    "images",
  ],
  [
    /(unknown variant|unsupported|invalid value)[^.\n]{0,30}(image_url|input_image)|required for image input|images were provided/i,
    "bad_request",
    "images",
  ],
  // Groq and Z.ai say only that they want text.
  [/content`? must be a string|content\.type is invalid/i, "bad_request", "images"],

  [
    /requires more system memory|insufficient system resources|out of memory|unable to allocate|failed to load$/im,
    "bad_request",
    "out_of_memory",
  ],
  [
    /(unsupported|unknown|unrecognized) (request )?(parameter|field|name|argument)|extra inputs are not permitted|is unsupported/i,
    "bad_request",
    "unknown_field",
  ],
  [/unexpected endpoint or method/i, "bad_request", "wrong_address"],

  // llama.cpp, when parallel requests fill the window that they share.
  [/context size has been exceeded/i, "transient", "shared_window"],
  [/request too large for/i, "overflow", "token_rate"],
  [
    /max_(completion_)?tokens.{0,40} (is too large|cannot be greater than|must be less than)/i,
    "overflow",
    "output_limit",
  ],
  [/range of max_tokens|maximum allowed number of output tokens/i, "overflow", "output_limit"],
  // The prompt alone may fit.
  [
    /requested [1-9]\d* output tokens|[1-9]\d* (tokens )?(in|for) the (completion|output)|max_tokens.? exceed context/i,
    "overflow",
    "output_counted",
  ],
  [
    /exceeds? (the )?(available |model'?s |maximum )*context|context[_ ](length|window)[_ ]exceed|maximum (context|prompt) length/i,
    "overflow",
  ],
  [
    /(prompt|input) (is )?too long|prompt exceeds max length|input token count.{0,40}exceeds|"code":\s*"1261"/i,
    "overflow",
  ],
  [
    /(longer|larger) than the (model'?s |max(imum)? )?(context|model) (length|size)|context length is only/i,
    "overflow",
  ],
  [/(input|prompt) length.{0,30}exceeds|maximum allowed input length|configured context size is/i, "overflow"],
  [/\brequest_too_large\b|request entity too large|decoded body exceeds/i, "overflow"],
  [/tokens when context the overflows|cannot truncate prompt|greater than the context length/i, "overflow"],
  [
    /reduce the length of the messages|too large for model with|while limit is \d|exceeded model token limit|range of input length/i,
    "overflow",
  ],

  [
    /api[_ ]key[_ ](is )?(not valid|invalid|expired)|(incorrect|invalid|wrong)[_ ](x-)?api[_ -]key|api token is required/i,
    "auth",
  ],

  // Daily caps count as no credit: no retry outlasts them.
  [/per[ -]?day|"code":\s*"(1113|1308)"/i, "no_credit"],
  // Google and Qwen word a temporary limit as a matter of billing.
  [/RESOURCE_EXHAUSTED|#token-limit/, "rate_limit"],
  [
    /insufficient[_ ](quota|balance|credits)|credit balance|(available|out of) credits|spend(ing)?[_ ]limit/i,
    "no_credit",
  ],
  [/exceeded[_ ](your )?current[_ ]quota|blocked_api_access|arrearage|key limit exceeded/i, "no_credit"],

  [
    /model_not_found|no models loaded|model (\S+ )?(not found|does not exist)|not a valid model|(unknown|invalid) model\b/i,
    "model_missing",
  ],
  [/overloaded|capacity exceeded|server busy|loading model/i, "transient"],
  [/rate[_ ]limit|too many requests|throttling/i, "rate_limit"],
];

/** These mean an overflow only where neither the words nor the status tell of a limit on the rate. */
export const VAGUE_OVERFLOW = /too many tokens|token limit exceeded|exceeds the limit of \d/i;

/** Where an overflow error names the window. */
export const WINDOW_PATTERNS: readonly RegExp[] = [
  /available context size \((\d+(?:,\d{3})*)/,
  /"n_ctx":\s*(\d+(?:,\d{3})*)/,
  /n_ctx:? \(?(\d+(?:,\d{3})*)/,
  /maximum (?:context|prompt) length is (\d+(?:,\d{3})*)/,
  /context length (?:of only |is only |of |\()(\d+(?:,\d{3})*)/,
  /maximum (?:model length|allowed input length) of (\d+(?:,\d{3})*)/,
  /maximum allowed length \((\d+(?:,\d{3})*) tokens/,
  /configured context size is (\d+(?:,\d{3})*)/,
  /tokens > (\d+(?:,\d{3})*) maximum/,
];
