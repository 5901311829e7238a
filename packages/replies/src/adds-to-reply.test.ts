import { expect, test } from "vitest";
import { addsToReply } from "./adds-to-reply.ts";

const DRAFT = "Yesterday I fixed the login bug. Today I'll update the docs.";

test.each([
  "Nothing is left to do.",
  "That was only a draft.",
  "You’re right: that was just a plan, so no tool call is needed.",
  "There is nothing more to do. The task is complete.",
  "Done.",
  "",
])("%j leaves a reply with content standing alone", (answer) => {
  expect(addsToReply(DRAFT, answer)).toBe(false);
});

test.each([
  "The docs already cover it, so nothing is left to do.",
  "It is not done.",
  "I cannot do that.",
  "Nothing works.",
  "Nothing is left to do. The port is 8080.",
  "Es gibt nichts mehr zu tun.",
])("%j is kept", (answer) => {
  expect(addsToReply(DRAFT, answer)).toBe(true);
});

test.each(["Let me create the file now:", "Sure! I'll read the file. Then I'll fix the bug.", ""])(
  "after no more than %j, even an acknowledgement is kept",
  (reply) => expect(addsToReply(reply, "Nothing is left to do.")).toBe(true),
);
