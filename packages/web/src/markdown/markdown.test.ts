import { array, assert, constantFrom, property } from "fast-check";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Markdown } from "./markdown.tsx";

const html = (text) =>
  renderToStaticMarkup(createElement(Markdown, { text })).slice('<div class="markdown">'.length, -6);

test.each([
  ["**a** `<b>&amp;` &copy; 1 < 2", "<p><strong>a</strong> <code>&lt;b&gt;&amp;amp;</code> © 1 &lt; 2</p>"],
  ["3. c\n4. d", '<ol start="3"><li>c</li><li>d</li></ol>'],
  ["- [x] a", "<ul><li>☑ a</li></ul>"],
  ["a List<T> b", "<p>a List&lt;T&gt; b</p>"],
  ["[a](javascript:x)", '<p><span title="javascript:x">a</span></p>'],
  ["[a](/settings)", '<p><span title="/settings">a</span></p>'],
])("renders %j", (text, expected) => {
  expect(html(text)).toBe(expected);
});

test("a link may be defined after its use, and an image is only a link", () => {
  expect(html("[a][1]\n\n[1]: https://example.com/")).toContain('href="https://example.com/"');
  expect(html("![cat](https://example.com/c.png)")).toMatch(/^<p><a href="https:[^>]*>Image: cat<\/a><\/p>$/);
});

test("no mixture of markup gives an element that loads or runs anything", async () => {
  const pieces = ["<img src=x>", "<script>", "![", "[", "](", ")", "javascript:x", "https://a.b", "&#106;", "<", ">"];
  const piece = constantFrom(...pieces, "\n\n", "`", "*", "- ", '"', " ");
  const isInert = property(array(piece, { maxLength: 20, size: "max" }), (parts) => {
    const page = html(parts.join(""));
    expect(page).not.toMatch(/<(img|script)/);
    expect(page).not.toMatch(/ href="(?!https:\/\/|mailto:)/);
  });
  await assert(isInert, { seed: 1, numRuns: 500 });
});
