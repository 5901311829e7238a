// Writes calls as each family's chat template does.
const json = JSON.stringify;
const each = (items, render, separator = "") => items.map(render).join(separator);
const fields = (call, render, separator = "") =>
  each(Object.entries(call.arguments), ([key, value]) => render(key, value), separator);
const text = (value) => (typeof value === "string" ? value : json(value));

function gemma(value) {
  if (typeof value === "string") return `<|"|>${value}<|"|>`;
  if (Array.isArray(value)) return `[${each(value, gemma, ",")}]`;
  if (typeof value !== "object") return json(value);
  return `{${each(Object.entries(value), ([key, item]) => `${key}:${gemma(item)}`, ",")}}`;
}

const qwen = (call) =>
  `<function=${call.name}>\n${fields(call, (key, value) => `<parameter=${key}>\n${text(value)}\n</parameter>\n`)}</function>\n</tool_call>`;

const invoke = (prefix, attributes) => (call) =>
  `<${prefix}invoke name="${call.name}">\n${fields(call, (key, value) => `<${prefix}parameter name="${key}"${attributes(value)}>${text(value)}</${prefix}parameter>\n`)}</${prefix}invoke>\n`;

const keysAndValues = (call, spell) =>
  fields(
    call,
    (key, value) =>
      `<${spell("arg_key")}>${key}</${spell("arg_key")}>\n<${spell("arg_value")}>${text(value)}</${spell("arg_value")}>\n`,
  );

const MINIMAX = "]<]minimax[>[";

function nested(value) {
  if (typeof value !== "object") return text(value);
  const children = Array.isArray(value) ? value.map((item) => ["item", item]) : Object.entries(value);
  return each(children, ([tag, item]) => `${MINIMAX}<${tag}>${nested(item)}${MINIMAX}</${tag}>`);
}

const cdata = (value) => (/[<&\n]/.test(value) ? `<![CDATA[${value}]]>` : value);

/** `reserved` matches the values that a dialect with no escapes cannot always express. */
export const RENDERERS = [
  { name: "Hermes", render: (calls) => each(calls, (call) => `<tool_call>\n${json(call)}\n</tool_call>`, "\n") },
  {
    name: "Qwen XML",
    reserved: /<\/?parameter/,
    render: (calls) => each(calls, (call) => `<tool_call>\n${qwen(call)}`, "\n"),
  },
  { name: "Qwen XML with no opener", reserved: /<\/?parameter/, render: (calls) => each(calls, qwen, "\n") },
  {
    name: "GLM",
    reserved: /<\/?arg_/,
    render: (calls) =>
      each(
        calls,
        (call) =>
          `<tool_call>${call.name}\n${fields(call, (key, value) => `<arg_key>${key}</arg_key>\n<arg_value>${text(value)}</arg_value>\n`)}</tool_call>`,
      ),
  },
  {
    name: "Kimi K3",
    reserved: /<\|(?:open|close)\|>/,
    render: (calls) =>
      `<|open|>tools<|sep|>${each(calls, (call) => `<|open|>call tool="${call.name}" index="1"<|sep|>${fields(call, (key, value) => `<|open|>argument key="${key}" type="${typeof value}"<|sep|>${text(value)}<|close|>argument<|sep|>`)}<|close|>call<|sep|>`)}<|close|>tools<|sep|>`,
  },
  { name: "old Mistral", render: (calls) => `[TOOL_CALLS]${json(calls)}` },
  {
    name: "Mistral",
    render: (calls) => each(calls, (call) => `[TOOL_CALLS]${call.name}[ARGS]${json(call.arguments)}`),
  },
  {
    name: "Llama JSON",
    render: (calls) =>
      `<|python_tag|>${each(calls, (call) => json({ name: call.name, parameters: call.arguments }), "; ")}`,
  },
  {
    name: "Pythonic",
    bare: true,
    render: (calls) =>
      `[${each(calls, (call) => `${call.name}(${fields(call, (key, value) => `${key}=${json(value)}`, ", ")})`, ", ")}]`,
  },
  {
    name: "Harmony",
    render: (calls) =>
      each(
        calls,
        (call) =>
          `<|channel|>commentary to=functions.${call.name} <|constrain|>json<|message|>${json(call.arguments)}<|call|>`,
        "<|start|>assistant",
      ),
  },
  {
    name: "DeepSeek",
    render: (calls) =>
      `<｜tool▁calls▁begin｜>${each(calls, (call) => `<｜tool▁call▁begin｜>function<｜tool▁sep｜>${call.name}\n\`\`\`json\n${json(call.arguments)}\n\`\`\`<｜tool▁call▁end｜>`)}<｜tool▁calls▁end｜>`,
  },
  {
    name: "DeepSeek DSML",
    reserved: /｜DSML｜parameter/,
    render: (calls) =>
      `<｜DSML｜function_calls>\n${each(
        calls,
        invoke("｜DSML｜", (value) => ` string="${typeof value === "string"}"`),
      )}</｜DSML｜function_calls>`,
  },
  {
    name: "invoke XML",
    reserved: /<\/?parameter/,
    render: (calls) =>
      `<minimax:tool_call>\n${each(
        calls,
        invoke("", () => ""),
      )}</minimax:tool_call>`,
  },
  {
    name: "Kimi",
    render: (calls) =>
      `<|tool_calls_section_begin|>${each(calls, (call, index) => `<|tool_call_begin|>functions.${call.name}:${index}<|tool_call_argument_begin|>${json(call.arguments)}<|tool_call_end|>`)}<|tool_calls_section_end|>`,
  },
  {
    name: "Gemma",
    reserved: /<\|\\?"\|/,
    render: (calls) => each(calls, (call) => `<|tool_call>call:${call.name}${gemma(call.arguments)}<tool_call|>`),
  },
  { name: "LM Studio", render: (calls) => each(calls, (call) => `[TOOL_REQUEST]${json(call)}[END_TOOL_REQUEST]`) },
  { name: "Phi", bare: true, render: (calls) => `functools${json(calls)}` },
  { name: "Hunyuan A13B", render: (calls) => `<tool_calls>${json(calls)}</tool_calls>\n</answer>` },
  ...["", ":opensource"].map((suffix) => ({
    name: `Hunyuan 3${suffix}`,
    reserved: /<\/?arg_/,
    render: (calls) =>
      `<tool_calls${suffix}>\n${each(calls, (call) => `<tool_call${suffix}>${call.name}<tool_sep${suffix}>\n${keysAndValues(call, (tag) => tag + suffix)}</tool_call${suffix}>\n`)}</tool_calls${suffix}>`,
  })),
  {
    name: "K2 Horizon",
    reserved: /\|arg_/,
    render: (calls) =>
      `<ifm|tool_calls>\n${each(calls, (call) => `<ifm|tool_call>${call.name}\n${keysAndValues(call, (tag) => `ifm|${tag}`)}</ifm|tool_call>\n`)}</ifm|tool_calls>`,
  },
  {
    name: "MiniCPM",
    reserved: /\]\]>/,
    render: (calls) =>
      each(
        calls,
        (call) =>
          `<function name="${call.name}">${fields(call, (key, value) => `<param name="${key}">${cdata(text(value))}</param>`)}</function>`,
        "\n",
      ),
  },
  {
    name: "MiniMax M3",
    reserved: /minimax\[>/,
    render: (calls) =>
      `${MINIMAX}<tool_call>\n${each(calls, (call) => `${MINIMAX}<invoke name="${call.name}">${nested(call.arguments)}${MINIMAX}</invoke>\n`)}${MINIMAX}</tool_call>`,
  },
  {
    name: "Step 3",
    reserved: /steptml:parameter/,
    render: (calls) =>
      `<｜tool_calls_begin｜>${each(calls, (call) => `<｜tool_call_begin｜>function<｜tool_sep｜>${invoke("steptml:", () => "")(call)}<｜tool_call_end｜>`)}<｜tool_calls_end｜>`,
  },
  {
    name: "Muse",
    reserved: /atem:parameter/,
    render: (calls) =>
      each(
        calls,
        (call) =>
          `<|start|>assistant to=${call.name}<|message|><atem:function_calls>\n${invoke("atem:", () => "")(call)}</atem:function_calls>`,
        "<|eom|>",
      ),
  },
  {
    name: "dots",
    reserved: /<\/?parameter/,
    render: (calls) =>
      each(calls, (call) => `<dots_function_call>\n${invoke("", () => "")(call)}</dots_function_call>`),
  },
  {
    name: "Solar",
    reserved: /tool_arg:/,
    render: (calls) =>
      each(
        calls,
        (call) =>
          `<|tool_call:start|>${call.name}\n${fields(call, (key, value) => `<|tool_arg:start|>${key}<|tool_arg:value|>${text(value)}<|tool_arg:end|>\n`)}<|tool_call:end|>`,
        "\n",
      ),
  },
  {
    name: "Apertus",
    render: (calls) =>
      `<|tools_prefix|>${json(calls.map((call) => ({ [call.name]: call.arguments })))}<|tools_suffix|>`,
  },
  {
    name: "GigaChat",
    render: (calls) => each(calls, (call) => `<|message_sep|>\n\nfunction call<|role_sep|>\n${json(call)}`),
  },
  {
    name: "Inkling",
    render: (calls) =>
      each(
        calls,
        (call) =>
          `<|message_model|>${call.name}<|content_invoke_tool_json|>${json({ name: call.name, args: call.arguments })}<|end_message|>`,
      ),
  },
  { name: "JSON", bare: true, render: (calls) => each(calls, (call) => json(call), "\n") },
];
