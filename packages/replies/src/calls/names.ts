import type { ToolSchema } from "../types.ts";

const LEAKED_TOKENS = /<[|｜][^<>]{0,40}>|<\/?tool_call>|\[TOOL_CALLS\]|\[ARGS\]/;
const DECORATION = /^(?:functions?[.=:/]|tools?[.:/]|default_api[.:]|call:)|:\d+$|\(\)$/g;

/** Names that harnesses give to the same argument, in `normalized` form. */
const SYNONYMS = [
  ["path", "filepath", "file", "filename", "absolutepath", "targetfile"],
  ["content", "contents", "text", "filetext", "filecontent"],
  ["oldtext", "oldstring", "oldstr"],
  ["newtext", "newstring", "newstr"],
  ["command", "cmd"],
  ["workdir", "cwd", "workingdirectory"],
  ["pattern", "regex"],
  ["glob", "include"],
];

/** The tool that a name means, apart from case, separators and leaked tokens. A merely similar name means none. */
export function findTool(written: string, tools: ToolSchema[]): ToolSchema | undefined {
  const exact = tools.find((tool) => tool.name === written);
  if (exact) return exact;
  const [first = ""] = written.split(LEAKED_TOKENS).filter((part) => part.trim());
  const name = first.trim().replace(DECORATION, "");
  const matches = tools.filter((tool) => normalized(tool.name) === normalized(name));
  return matches.length === 1 ? matches[0] : matches.find((tool) => tool.name === name);
}

export function isRespelling(key: string, property: string): boolean {
  return normalized(key) === normalized(property);
}

export function isSynonym(key: string, property: string): boolean {
  const [one, other] = [normalized(key), normalized(property)];
  return one === other || SYNONYMS.some((names) => names.includes(one) && names.includes(other));
}

function normalized(name: string): string {
  return name.toLowerCase().replace(/[\s_"'-]/g, "");
}
