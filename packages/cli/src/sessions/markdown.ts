import type { SessionEvent } from "@aos/protocol";
import { endingLabel, fenced } from "@aos/protocol/client";
import { oneLine, plain } from "../terminal/safe-text.ts";

const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})/;
const CODE_SPAN_OR_TAG = /(?<![`\\])(`+)(?!`).*?(?<!`)\1(?!`)|</g;

/** A session's whole history, to paste into an issue or a pull request. */
export function renderMarkdown(title: string, events: SessionEvent[]): string {
  const blocks = [`# ${escaped(title)}`];
  let speech = "";
  for (const event of events) {
    if (event.type === "text" && !event.parentCallId) speech += event.text;
    const block = blockFor(event);
    if (block === undefined) continue;
    blocks.push(quoted(speech), block);
    speech = "";
  }
  return plain([...blocks, quoted(speech)].filter(Boolean).join("\n\n"));
}

function blockFor(event: SessionEvent): string | undefined {
  switch (event.type) {
    case "turn.started":
      return `## You\n\n${quoted(event.prompt)}\n\n## ${escaped(event.model)}`;
    case "attempt.started":
      return `## Attempt ${event.attempt}: ${escaped(event.model)}`;
    case "message":
      return `**${event.from === "user" ? "You" : "aos"}:**\n\n${quoted(event.text)}`;
    case "tool.started":
      return event.command === undefined ? `**${escaped(event.title)}**` : codeBlock(event.command, "sh");
    case "tool.finished":
      return (event.ok ? "" : "Failed:\n\n") + (event.diff ? codeBlock(event.diff, "diff") : codeBlock(event.output));
    case "check":
      return `**The check ${event.ok ? "passed" : "failed"}**\n\n${codeBlock(`$ ${event.command}\n${event.output}`)}`;
    case "verdict":
      return `**The analyst's verdict: ${event.verdict}**\n\n${quoted([...event.reasons, ...event.missing].join("\n"))}`;
    case "turn.ended":
      return `**${endingLabel(event)}**\n\n${quoted([event.notice ?? [], event.warnings].flat().join("\n"))}`.trim();
    default:
      return undefined;
  }
}

/** A quote keeps its own Markdown, and ends whatever that leaves open, such as a fence in a reply that was cut off. */
function quoted(text: string): string {
  const body = plain(text).trim();
  let openFence: string | undefined;
  const lines = body.split("\n").map((line) => {
    const fence = FENCE.exec(line)?.[1];
    if (openFence === undefined && fence === undefined) return withoutHtml(line);
    if (openFence === undefined) openFence = fence;
    else if (line.trim() === fence && fence.startsWith(openFence)) openFence = undefined;
    return line;
  });
  return body && lines.map((line) => `> ${line}`).join("\n");
}

function withoutHtml(prose: string): string {
  return prose.replaceAll(CODE_SPAN_OR_TAG, (found) => (found === "<" ? "&lt;" : found));
}

function codeBlock(text: string, language = ""): string {
  const body = plain(text).trimEnd();
  return body && fenced(body, language);
}

function escaped(text: string): string {
  return oneLine(text).replaceAll(/[\\`*_[\]<>&#|~]/g, "\\$&");
}
