import * as fc from "fast-check";
import { expect, test } from "vitest";
import { forAll, textOf } from "../../../../../test/support/fuzz.ts";
import { noteOnResult, writeNote } from "../tools/notes.ts";
import { plainRequest } from "./requests.ts";

const LOCAL = { local: true, vision: true };
const result = (id, content) => ({ type: "tool_result", tool_use_id: id, content });
const fromHook = (note) => `PostToolBatch hook additional context: ${note}`;

function afterCalls(results, system) {
  const messages = [
    { role: "user", content: "Go." },
    { role: "system", content: "The project." },
    { role: "assistant", content: [] },
    { role: "user", content: results },
    { role: "system", content: system },
  ];
  return plainRequest({ system: "The prompt.", messages }, LOCAL);
}

test("system messages join the system prompt or the message before them", () => {
  const notes = [
    noteOnResult("a", "Saved.", "Saved.\n\nIt does not parse."),
    writeNote({ replaces: false, text: "News." }),
  ];
  const { system, messages } = afterCalls([result("a", "Saved.")], `A file changed.\n\n${fromHook(notes.join("\n"))}`);
  expect(system).toBe("The prompt.\n\nThe project.");
  expect(messages.map(({ role }) => role)).toEqual(["user", "assistant", "user"]);
  expect(messages[2].content).toEqual([
    result("a", "Saved.\n\nIt does not parse."),
    { type: "text", text: "News." },
    { type: "text", text: "<system-reminder>\nA file changed.\n</system-reminder>" },
  ]);
});

test("any text reaches its own call's result whole, and no other's, even if it looks like a note", async () => {
  const text = textOf("</aos-result>", '<aos-result call="b">', "\n", "$&", "\\", "<\\/aos-", "a");
  await forAll(fc.tuple(text, text), ([wanted, output]) => {
    const results = [result("a", "Error."), result("b", output)];
    const { messages } = afterCalls(results, fromHook(noteOnResult("a", "Error.", wanted)));
    expect(messages[2].content).toEqual([result("a", wanted), result("b", output)]);
  });
});

test("only a local model's tools are shortened, and a tool of the user's never is", () => {
  const properties = { command: { type: "string", description: "Long." }, later: { type: "number" }, rare: {} };
  const tools = ["Bash", "constructor"].map((name) => ({ name, input_schema: { properties, required: ["later"] } }));
  const [bash, own] = plainRequest({ tools }, LOCAL).tools;
  expect(bash.input_schema.properties).toEqual({ command: { type: "string" }, later: { type: "number" } });
  expect(own).toBe(tools[1]);
  expect(plainRequest({ tools }, { ...LOCAL, local: false }).tools).toBe(tools);
});
