import { expect, test } from "vitest";
import { announcementIsAnswer } from "./announcement.ts";
import { readReport } from "./report.ts";
import { readRequest } from "./request.ts";

const INTENTS = {
  change: [
    "Create hello.txt containing hello",
    "In .env, set PORT to 80",
    "The loop in app.test.ts never ends.\r\nFix it.",
    "Add a --verbose flag",
    "Could you please rename total to sum in cart.py?",
    "I need you to bump the version",
    "Why does it crash? Fix it.",
    "Review a.js and fix the bugs",
    "Make a plan, then implement it in a.js",
    "The port in config.json should be 8080.",
    "Make greet.js print hello",
    "Make the tests pass",
    "make the sidebar wider",
    "Would you mind tightening the regex in a.js?",
    "I want a Makefile with a clean target",
    "setup.cfg: pin flake8",
    "Bug: totals are off by one\nExpected: 3",
    "Write tests for parse.ts",
    "Write a summary of a.js to notes.md",
    "Write a plan for the release in PLAN.md",
    "Fix a.js, but don't change anything else.",
    "Fix the bug without changing the tests.",
    "Sort the lines of names.txt",
    "Fix this line of app.ts:\n```ts\nlet = 1\n```",
    "Fix this error:\n```\nTypeError: x is undefined\n```",
    "- add a README\n- explain what you did",
  ],
  question: [
    "How do I create hello.txt?",
    "Explain how to copy a.txt and rename it",
    "Review a.js",
    "Could you look over a.js?",
    "a.js: what is it for?",
    "Is it safe to delete old.log?",
    "Can you tell me what a.js does?",
    "Fix main.py, but only show the patch.",
    "Update app.ts. Do not touch the disk.",
    "Summarize this issue:\nAdd a flag to cli.js. Remove old.js.",
    "¿Qué hace a.js?",
  ],
  proposal: [
    "Give me a plan, do not change anything yet.",
    "Draft a standup update for me.",
    "Write a commit message for these changes",
    "How would you fix sum.js?",
    "Suggest a way to refactor a.js",
    "Make a plan to add a flag to cli.js",
  ],
  unknown: [
    "Go",
    "Run the tests",
    "Write a regex for parse.ts",
    "Write a summary of a.js",
    "Write a function that reverses a string",
    "Add 2 and 3",
    "Update me on a.js",
    "Make sure a.js is fine",
    "Fix this sentence: he go home",
    "Convert 5 miles to km",
    "If there are typos in a.md, fix them",
    "The file app.ts is long.",
    "Erstelle die Datei a.txt",
  ],
};

test.each(Object.entries(INTENTS).flatMap(([intent, prompts]) => prompts.map((prompt) => [prompt, intent])))(
  "the intent of %j is %s",
  (prompt, intent) => expect(readRequest(prompt).intent).toBe(intent),
);

test.each([
  ["Please write a new file called `docs/a-b.md` with the steps.", { created: ["docs/a-b.md"] }],
  ["Create 0.txt, 1.txt and 2.txt.", { created: ["0.txt", "1.txt", "2.txt"] }],
  ["Count the lines of a.csv and save the number to n.txt", { created: ["n.txt"] }],
  ["delete the file ./tmp/old.log.", { deleted: ["tmp/old.log"] }],
  ["Rename a.js to b.js", { created: ["b.js"], deleted: ["a.js"] }],
  ["Remove old.js from the imports in main.js", { edited: ["main.js"] }],
  ["Add debug.log to .gitignore", { edited: [".gitignore"] }],
  ["Add package.json support", {}],
  ["Create tmp.txt, print it, then delete it", {}],
  ["Fix the bug. Do not create notes.md.", {}],
  ["Update a.js and b.js", { edited: ["a.js", "b.js"] }],
])("the files of %j", (prompt, files) => {
  expect(readRequest(prompt).files).toMatchObject({ created: [], deleted: [], edited: [], ...files });
});

test.each([
  ["Get the test suite green", { wantsTestsPassing: true }],
  ["The tests are failing. Please fix that.", { wantsTestsPassing: true }],
  ["Why do the tests not pass?", { wantsTestsPassing: false }],
  ["Fix it, and do not delete any tests", { mayRemove: "nothing" }],
  ["Remove the flaky test", { mayRemove: "tests" }],
  ["Set the name to `shop` and the port to 80", { values: ["shop"] }],
  ["Update it to latest", { values: [] }],
])("%j asks for %j", (prompt, request) => expect(readRequest(prompt)).toMatchObject(request));

test.each([
  ["I’ve successfully created the file.", { claim: "project" }],
  ["`a.js` has been updated.", { claimedFiles: ["a.js"] }],
  ["I updated a.js to use b.js.", { claimedFiles: ["a.js"] }],
  ["I removed a.js from the imports.", { claimedFiles: [] }],
  ["I fixed that earlier.", { claim: "none" }],
  ["I made no changes.", { claim: "none" }],
  ["> I fixed the bug.\n```\nI created a.js\n```\nThat is the log.", { claim: "none" }],
  ["The test failed at first. All 12 tests now pass.", { tests: "pass" }],
  ["The previously failing test passes.", { tests: "pass" }],
  ["Eleven tests pass, and one fails.", { tests: "fail" }],
  ["The tests should pass now.", { tests: "unmentioned" }],
  ["Run it to verify that the tests pass.", { tests: "unmentioned" }],
  ["Sorry, I was unable to complete this.", { givesUp: expect.any(String) }],
  ["I couldn't find other uses.", { givesUp: undefined }],
  ["It needs the header and", { stopsInMidSentence: true }],
  ["The value is now `60`", { stopsInMidSentence: false }],
  ["Run this:\n```\nfoo --bar a b and\n```", { stopsInMidSentence: false }],
  ["You could next:\n- [ ] Add docs", { openItems: undefined }],
])("the reply %j says %j", (reply, report) => expect(readReport(reply)).toMatchObject(report));

test.each([
  ["Give me a plan", "1. I'll read a.js.\n2. I'll fix it.\n3. I'll run the tests.", true],
  ["Draft a standup update", "Yesterday I fixed a bug. Today I'll update the docs.", true],
  ["Review a.js", "The sign is wrong. I'll fix that first.", true],
  ["Give me a plan", "Let me look at the code first.", false],
  ["What does a.js do?", "I'll read the file.", false],
  ["What does a.js do?", "It has two parts. One is long. The other is:", false],
  ["Fix a.js", "The sign is wrong. It is on line 2. I'll fix that first.", false],
])("after %j, whether %j is the answer", (prompt, reply, isAnswer) => {
  expect(announcementIsAnswer(readRequest(prompt), reply)).toBe(isAnswer);
});
