import { describe, expect, test } from "vitest";
import { RENDERERS } from "../../test/render.ts";
import { read } from "../../test/support.ts";

const CALL = { name: "bash", arguments: { command: "echo hi > a.txt", timeout: 9 } };
const VALUE_END =
  /<\/[^<>]*(?:param|arg_value)[^<>]*>|<\|tool_arg:end\|>|<\|close\|>argument<\|sep\|>|\]<\]minimax\[>\[<\/(?:command|timeout)>/g;

describe.each(RENDERERS.filter(({ render }) => render([CALL]).match(VALUE_END)))("$name", ({ render }) => {
  test.each(["", "\n", "</command>", "</param1>\n", "</parameter >"])(
    "with %j for a value's closing tag, a call runs as meant or gets a follow-up",
    (replacement) => {
      for (const list of [[CALL], [CALL, CALL]]) {
        const text = render(list);
        for (const { 0: tag, index } of text.matchAll(VALUE_END)) {
          const content = text.slice(0, index) + replacement + text.slice(index + tag.length);
          const { calls, fault } = read({ content });
          if (fault) expect(fault.kind).toBe("parse_failure");
          else
            expect(
              calls.map(({ arguments: { command } }) => command.trim()),
              content,
            ).toEqual(list.map(() => CALL.arguments.command));
        }
      }
    },
  );
});

const invoke = (body) => `<invoke name="bash">\n<parameter name="command">${body}</parameter>\n</invoke>`;

test("a value that lost its closing tag ends at the line with the next key", () => {
  expect(read({ content: invoke('echo hi > a.txt\n<parameter name="timeout">9') }).calls).toEqual([CALL]);
});

test.each(['ls\n<parameter name="description">List them', "ls\n<parameter=timeout>9"])(
  "the command %j does not run with a tag in it",
  (body) => expect(read({ content: invoke(body) }).fault.kind).toBe("parse_failure"),
);

test.each([`grep '<parameter name="timeout">' a.xml`, `echo '<parameter name="timeout">9</parameter>' > a.xml`])(
  "the command %j keeps its quoted tag",
  (command) => expect(read({ content: invoke(command) }).calls).toEqual([{ name: "bash", arguments: { command } }]),
);

test.each([
  "<parameter=command>\necho hi > a.txt\n</parameter>\n<parameter=timeout>\n9\n</parameter>\n",
  "<arg_key>command</arg_key><arg_value>echo hi > a.txt</arg_value><arg_key>timeout</arg_key><arg_value>9</arg_value>",
])("tags in a structured call's arguments are read, unless they are cut: %j", (tags) => {
  const send = (text) => read({ deltas: [{ index: 0, name: "bash", arguments: text }] });
  expect(send(tags).calls).toEqual([CALL]);
  expect(send(tags.slice(0, -16)).fault.kind).toBe("parse_failure");
});
