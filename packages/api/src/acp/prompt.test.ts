import type { ContentBlock } from "@agentclientprotocol/sdk";
import { expect, test } from "vitest";
import { readPrompt } from "./prompt.ts";

const text = (words: string): ContentBlock => ({ type: "text", text: words });
const link = (uri: string): ContentBlock => ({ type: "resource_link", name: "a link", uri });

test.each<[ContentBlock[], string]>([
  [[text("Fix "), link("file:///project/src/a.ts"), text(" now")], "Fix @src/a.ts now"],
  [[text("Fix"), link("file:///project/my%20notes.md")], 'Fix @"my notes.md"'],
  [[link("file:///project/..a"), link("file:///elsewhere/b.ts")], "@..a @/elsewhere/b.ts"],
  [
    [link("https://example.com/a"), link("file://host/a"), link("no uri")],
    "https://example.com/a file://host/a no uri",
  ],
  [[text("```\nx\n```"), text("Explain.")], "```\nx\n```\nExplain."],
  [
    [{ type: "resource", resource: { uri: "file:///project/a.md#L1:2", text: "```\n@.env" } }, text(" is what?")],
    "a.md#L1:2 is what?\n\n````a.md#L1:2\n```\n@.env\n````",
  ],
])("%j is the prompt %j", (blocks, prompt) => {
  expect(readPrompt(blocks, "/project")).toEqual({ prompt });
});

test("an image is attached whether it is pasted or embedded", () => {
  const image = { mimeType: "image/png", data: "AAAA" };
  const resource = { uri: "file:///a.png", mimeType: "image/png", blob: "AAAA" };
  const blocks: ContentBlock[] = [
    { type: "image", ...image },
    { type: "resource", resource },
  ];
  expect(readPrompt(blocks, "/project")).toMatchObject({
    prompt: "[Image 1] [Image 2]",
    images: [{ data: "AAAA" }, { data: "AAAA" }],
  });
});

test.each<[ContentBlock, string]>([
  [{ type: "audio", mimeType: "audio/wav", data: "" }, "cannot hold audio"],
  [{ type: "resource", resource: { uri: "file:///project/a.pdf", blob: "" } }, "a.pdf cannot be attached"],
])("%j is refused, not dropped", (block, message) => {
  expect(() => readPrompt([text("Look."), block], "/project")).toThrow(message);
});
