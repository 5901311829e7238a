import type { ToolSchema, WrittenCall } from "../types.ts";
import type { Cursor } from "./cursor.ts";
import { fenced, readBareJsonCalls, readJsonCalls, readKeyedCalls } from "./json-calls.ts";
import { MINIMAX, readNestedCall } from "./nested-calls.ts";
import { readBarePythonCalls, readPythonCalls, readPythonLines } from "./python-calls.ts";
import {
  readBareMistralCall,
  readDeepSeekCall,
  readFunctoolsCalls,
  readGemmaCall,
  readGigaChatCall,
  readHarmonyCall,
  readInklingCall,
  readKimiCall,
  readMistralCall,
  readNamedObject,
} from "./token-calls.ts";
import { xmlCalls } from "./xml-calls.ts";

export interface Dialect {
  name: string;
  /** What `read` starts after. Each begins with `<`, `[` or `]`, and none with another opener. */
  openers: string[];
  /** Needs no opener, and so counts only where no prose came before. */
  bare?: boolean;
  read(cursor: Cursor, tools: ToolSchema[]): WrittenCall[] | undefined;
  /** Tokens that may stand before the calls. */
  wrappers?: string[];
  /** Tokens that may stand after a call. Servers swallow some, so none is required. */
  closers?: string[];
}

const MUSE = invokeDialect("Muse", "atem:", ["atem:function_calls"]);

/** Dialects that share an opener are tried in this order. */
export const DIALECTS: Dialect[] = [
  {
    name: "Hermes",
    openers: ["<tool_call>"],
    read: (cursor) => fenced(cursor, readJsonCalls),
    closers: ["</tool_call>"],
  },
  {
    name: "Qwen XML",
    openers: ["<function="],
    read: xmlCalls({
      call: "<function=",
      key: "<parameter=",
      keyEnd: [">"],
      valueEnd: "</parameter>",
      callEnds: ["</function>", "</tool_call>"],
      framed: true,
    }),
    wrappers: ["<tool_call>", "<seed:tool_call>"],
    closers: ["</function>", "</seed:tool_call>"],
  },
  keyValueDialect("GLM", (tag) => tag),
  keyValueDialect("Hunyuan", (tag) => `${tag}:opensource`),
  keyValueDialect("K2 Horizon", (tag) => `ifm|${tag}`),
  { name: "Llama function", openers: ["<function=", "<tool_call>"], read: readNamedObject },
  { name: "Llama JSON", openers: ["<|python_tag|>"], read: readJsonCalls },
  { name: "Mistral", openers: ["[TOOL_CALLS]"], read: readJsonCalls },
  { name: "Mistral", openers: ["[TOOL_CALLS]"], read: readMistralCall },
  { name: "Mistral", openers: [], bare: true, read: readBareMistralCall },
  {
    name: "Pythonic",
    openers: ["<|python_start|>", "<|python_tag|>", "<|tool_call_start|>"],
    read: readPythonCalls,
    closers: ["<|python_end|>", "<|tool_call_end|>"],
  },
  { name: "Pythonic", openers: ["<tool_call>", "<function_calls>"], read: readPythonLines },
  { name: "Pythonic", openers: [], bare: true, read: readBarePythonCalls },
  MUSE,
  { name: "Muse", openers: ["<|start|>assistant"], bare: true, read: readAddressedMuseCall },
  {
    name: "Harmony",
    openers: ["<|start|>assistant", "<|channel|>"],
    bare: true,
    read: readHarmonyCall,
    wrappers: ["<|end|>", "<|start|>assistant"],
    closers: ["<|call|>"],
  },
  {
    name: "DeepSeek",
    openers: ["<｜tool▁call▁begin｜>"],
    read: readDeepSeekCall,
    wrappers: ["<｜tool▁calls▁begin｜>"],
    closers: ["<｜tool▁call▁end｜>", "<｜tool▁calls▁end｜>"],
  },
  invokeDialect("DeepSeek DSML", "｜DSML｜", ["｜DSML｜function_calls", "｜DSML｜tool_calls"]),
  invokeDialect("DeepSeek DSML", "｜DSML｜ ", ["｜DSML｜ calls"]),
  invokeDialect("invoke XML", "", ["function_calls", "minimax:tool_call", "tool_calls", "dots_function_call"]),
  {
    ...invokeDialect("Step", "steptml:", []),
    wrappers: ["<｜tool_calls_begin｜>", "<｜tool_call_begin｜>function<｜tool_sep｜>", "<｜tool_call_begin｜>"],
    closers: ["</steptml:invoke>", "<｜tool_call_end｜>", "<｜tool_calls_end｜>"],
  },
  {
    name: "MiniCPM",
    openers: ["<function name="],
    read: xmlCalls({
      call: "<function name=",
      key: "<param name=",
      keyEnd: [">"],
      valueEnd: "</param>",
      callEnds: ["</function>"],
      cdata: true,
    }),
  },
  {
    name: "MiniMax M3",
    openers: [`${MINIMAX}<invoke name=`],
    read: readNestedCall,
    wrappers: [`${MINIMAX}<tool_call>`],
    closers: [`${MINIMAX}</tool_call>`],
  },
  {
    name: "Solar",
    openers: ["<|tool_call:start|>"],
    read: xmlCalls({
      call: "<|tool_call:start|>",
      key: "<|tool_arg:start|>",
      keyEnd: ["<|tool_arg:value|>"],
      valueEnd: "<|tool_arg:end|>",
      callEnds: ["<|tool_call:end|>"],
    }),
    closers: ["<|tool_call:end|>"],
  },
  { name: "Apertus", openers: ["<|tools_prefix|>"], read: readKeyedCalls, closers: ["<|tools_suffix|>"] },
  { name: "Phi", openers: [], bare: true, read: readFunctoolsCalls },
  { name: "GigaChat", openers: ["<|message_sep|>"], bare: true, read: readGigaChatCall },
  {
    name: "Inkling",
    openers: ["<|message_model|>"],
    bare: true,
    read: readInklingCall,
    closers: ["<|end_message|>"],
  },
  {
    name: "Kimi",
    openers: ["<|tool_call_begin|>"],
    read: readKimiCall,
    wrappers: ["<|tool_calls_section_begin|>"],
    closers: ["<|tool_call_end|>", "<|tool_calls_section_end|>"],
  },
  {
    name: "Kimi",
    openers: ["<|open|>call tool="],
    read: xmlCalls({
      call: "<|open|>call tool=",
      nameEnd: "<|sep|>",
      key: "<|open|>argument key=",
      keyEnd: ["<|sep|>"],
      valueEnd: "<|close|>argument<|sep|>",
      callEnds: ["<|close|>call<|sep|>"],
    }),
    wrappers: ["<|close|>response<|sep|>", "<|open|>tools<|sep|>"],
    closers: ["<|close|>tools<|sep|>"],
  },
  {
    name: "Gemma",
    openers: ["<|tool_call>", "<start_function_call>"],
    read: readGemmaCall,
    closers: ["<tool_call|>", "<end_function_call>", "<|tool_response>", "<start_function_response>"],
  },
  { name: "LM Studio", openers: ["[TOOL_REQUEST]"], read: readJsonCalls, closers: ["[END_TOOL_REQUEST]"] },
  {
    name: "tagged JSON",
    openers: [
      "<|tool_call|>",
      "<tool_calls>",
      "<TOOLCALL>",
      "<function_call>",
      "<|START_ACTION|>",
      "<longcat_tool_call>",
      "<|action_start|><|plugin|>",
      "<|function_call|>",
      "<ifm|tool_call>",
      "<dots_function_call>",
    ],
    read: readJsonCalls,
    closers: [
      "<|/tool_call|>",
      "</TOOLCALL>",
      "</function_call>",
      "<|END_ACTION|>",
      "</longcat_tool_call>",
      "<|action_end|>",
    ],
  },
  // Qwen2.5-Coder answers in the tag that lists the tools in its prompt.
  { name: "tagged JSON", openers: ["<tools>"], read: readBareJsonCalls, closers: ["</tools>"] },
  { name: "JSON", openers: [], bare: true, read: readBareJsonCalls },
];

/** GLM's keys and values. Other families write the same tags with a prefix or a suffix of their own. */
function keyValueDialect(name: string, spell: (tag: string) => string): Dialect {
  const call = `<${spell("tool_call")}>`;
  const callEnds = [`</${spell("tool_call")}>`];
  return {
    name,
    openers: [call],
    read: xmlCalls({
      call,
      separator: `<${spell("tool_sep")}>`,
      key: `<${spell("arg_key")}>`,
      keyEnd: [`</${spell("arg_key")}>`, `<${spell("arg_value")}>`],
      valueEnd: `</${spell("arg_value")}>`,
      callEnds,
    }),
    wrappers: [`<${spell("tool_calls")}>`],
    closers: [...callEnds, `</${spell("tool_calls")}>`],
  };
}

/** Muse puts a header like Harmony's before its tags: `to=read<|message|>`. */
function readAddressedMuseCall(cursor: Cursor, tools: ToolSchema[]): WrittenCall[] | undefined {
  if (!cursor.token("to=") || !cursor.name() || !cursor.take("<|message|>")) return undefined;
  cursor.token("<atem:function_calls>");
  return cursor.token(...MUSE.openers) ? MUSE.read(cursor, tools) : undefined;
}

function invokeDialect(name: string, prefix: string, wrappers: string[]): Dialect {
  const call = `<${prefix}invoke name=`;
  const callEnds = [`</${prefix}invoke>`];
  return {
    name,
    openers: [call],
    read: xmlCalls({
      call,
      key: `<${prefix}parameter name=`,
      keyEnd: [">"],
      valueEnd: `</${prefix}parameter>`,
      callEnds,
    }),
    wrappers: wrappers.map((tag) => `<${tag}>`),
    closers: [...callEnds, ...wrappers.map((tag) => `</${tag}>`)],
  };
}
