import { unknownTool, unusableCall } from "../faults.ts";
import type { Fault, Repair, Reply, ModelCall, ToolSchema, WrittenCall } from "../types.ts";
import { ArgumentMender } from "./argument-mender.ts";
import { findTool } from "./names.ts";
import { Schema } from "./schema.ts";

export type Judgement = Pick<Reply, "calls" | "repairs" | "fault">;

export function refuse(fault: Fault): Judgement {
  return { calls: [], repairs: [], fault };
}

/** Checks each call against the tools. Later calls may depend on earlier ones, so one unusable call stops them all. */
export function mendCalls(written: WrittenCall[], tools: ToolSchema[]): Judgement {
  const calls: ModelCall[] = [];
  const repairs: Repair[] = [];
  for (const [callIndex, call] of written.entries()) {
    const tool = tools.length > 0 ? findTool(call.name, tools) : { name: call.name };
    if (!tool) return refuse(unknownTool(call.name, tools));
    const { name } = tool;
    const schema = new Schema(tool.parameters);
    const mender = new ArgumentMender(call.untyped ?? false);
    calls.push({ ...(call.id && { id: call.id }), name, arguments: mender.mend(call.arguments, schema) });
    if (mender.problems.size > 0) {
      const advice = `If you meant it, send it again, corrected. ${name} takes: ${schema.properties.join(", ") || "an object"}.`;
      return refuse(unusableCall(`the ${name} call was not valid (${[...mender.problems].join("; ")})`, advice));
    }
    const note = (kind: Repair["kind"], message: string): void => void repairs.push({ kind, message, callIndex });
    if (call.dialect) note("salvaged_call", `Recovered a call to ${name} that was written as text (${call.dialect}).`);
    if (call.name !== name) note("tool_name", `Read the tool name ${JSON.stringify(call.name)} as ${name}.`);
    if (mender.changes.size > 0)
      note("arguments", `Mended the arguments of ${name}: ${[...mender.changes].join(", ")}.`);
  }
  return { calls, repairs };
}
