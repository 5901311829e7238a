import type { ToolSchema, WrittenCall } from "../types.ts";
import type { Cursor } from "./cursor.ts";
import { fenced, readBareJsonCalls, readJsonCalls } from "./json-calls.ts";
import { readBarePythonCalls, readPythonCalls, readPythonLines } from "./python-calls.ts";
import {
  readBareMistralCall,
  readDeepSeekCall,
  readGemmaCall,
  readHarmonyCall,
  readKimiCall,
  readMistralCall,
  readNamedObject,
} from "./token-calls.ts";
import { xmlCalls } from "./xml-calls.ts";

export interface Dialect {
  name: string;
  /** What `read` starts after. Each begins with `<` or `[`. */
  openers: string[];
  /** Needs no opener, and so counts only where no prose came before. */
  bare?: boolean;
  read(cursor: Cursor, tools: ToolSchema[]): WrittenCall[] | undefined;
  /** Tokens that may stand before the calls. */
  wrappers?: string[];
  /** Tokens that may stand after a call. Servers swallow some, so none is required. */
  closers?: string[];
}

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
  {
    name: "GLM",
    openers: ["<tool_call>"],
    read: xmlCalls({
      call: "<tool_call>",
      key: "<arg_key>",
      keyEnd: ["</arg_key>", "<arg_value>"],
      valueEnd: "</arg_value>",
      callEnds: ["</tool_call>"],
    }),
  },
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
  invokeDialect("invoke XML", "", ["function_calls", "minimax:tool_call", "tool_calls"]),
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
