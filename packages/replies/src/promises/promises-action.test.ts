import { expect, test } from "vitest";
import { loadFixture, read } from "../../test/support.ts";

const endings = [...loadFixture("endings.jsonl"), ...loadFixture("more-endings.jsonl")];

function judges({ text, announces }) {
  const reply = read({ content: text });
  expect(reply.fault !== undefined).toBe(announces);
  expect(reply.shown.text).toBe(text);
}

test.each(endings.filter(({ misjudged }) => !misjudged))("$id: $text", (ending) => judges(ending));

test.fails.each(endings.filter(({ misjudged }) => misjudged))("known miss $id: $text", (ending) => judges(ending));
