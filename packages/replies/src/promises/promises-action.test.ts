import { expect, test } from "vitest";
import { loadFixture, read } from "../../test/support.ts";

test.each([...loadFixture("endings.jsonl"), ...loadFixture("more-endings.jsonl")])(
  "$id: $text",
  ({ text, announces }) => {
    const reply = read({ content: text });
    expect(reply.fault?.kind).toBe(announces ? "no_tool_call" : undefined);
    expect(reply.shown.text).toBe(text);
  },
);
