import { findTool } from "../calls/names.ts";
import { retractsCall } from "../examples.ts";
import { BROKEN_CALL, CALL_AMID_PROSE, CALL_WITH_INVENTED_RESULT, unknownMarkup } from "../faults.ts";
import { isRecord } from "../is-record.ts";
import type { PassedMarkup, ScannedStream } from "../stream/call-scanner.ts";
import type { Fault, ToolSchema, WrittenCall } from "../types.ts";
import { reportsResult, wasMeant } from "./meant-call.ts";
import { calledInUnknownMarkup } from "./unknown-markup.ts";

/** The fault of a reply whose prose holds a call that was meant, and is not among those about to run. */
export function findLostCall(scan: ScannedStream, running: WrittenCall[], tools: ToolSchema[]): Fault | undefined {
  const { passed, closingProse } = scan;
  // "Those are the two formats" speaks for all the calls before it.
  const areAllRetracted = running.length === 0 && passed.length > 1 && retractsCall(closingProse);
  for (const [index, markup] of passed.entries()) {
    const after = passed[index + 1]?.before ?? closingProse;
    if (!addsCall(markup, running, tools) || !wasMeant(markup.before, areAllRetracted ? closingProse : after)) continue;
    if (markup.broken) return BROKEN_CALL;
    return reportsResult(after) ? CALL_WITH_INVENTED_RESULT : CALL_AMID_PROSE;
  }
  const isRunning = (tool: ToolSchema): boolean => running.some((call) => findTool(call.name, tools) === tool);
  const tool = calledInUnknownMarkup(closingProse, tools).find((called) => !isRunning(called));
  return tool && unknownMarkup(tool.name);
}

/**
 * Whether markup holds a call beyond those about to run. It often only repeats them: a model may draft a call before
 * it makes it, and a server may leave the text of a call that it has parsed.
 */
export function addsCall({ calls }: Pick<PassedMarkup, "calls">, running: WrittenCall[], tools: ToolSchema[]): boolean {
  if (calls.length === 0) return running.length === 0;
  const known = new Set(running.map((call) => signatureOf(call, tools)));
  const isData = (call: WrittenCall): boolean => call.dialect === "JSON" && !findTool(call.name, tools);
  return calls.some((call) => !isData(call) && !known.has(signatureOf(call, tools)));
}

/** What two readings of one call share, although parsers differ in types, order and white space. */
function signatureOf({ name, arguments: given }: WrittenCall, tools: ToolSchema[]): string {
  const values = (isRecord(given) ? Object.values(given) : [given]).map((value) =>
    (typeof value === "string" ? value : JSON.stringify(value)).replace(/\s/g, ""),
  );
  return JSON.stringify([findTool(name, tools)?.name, values.sort()]);
}
