import * as z from "zod";
import { CLAUDE } from "../confinement/bubblewrap.ts";
import { type Arm, type Claim, jsonLines } from "./arm.ts";
import type { EvalAgent } from "./names.ts";

const PiReply = z.object({
  type: z.literal("message_end"),
  message: z.object({
    role: z.literal("assistant"),
    stopReason: z.string(),
    content: z.array(z.object({ text: z.string().default("") })),
  }),
});

const pi: Arm = {
  launch({ cell, model, prompt }) {
    const cli = cell.checkout("node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js");
    return { commands: [[cell.node, cli, "--print", "--mode", "json", "--model", model, "--", prompt]] };
  },
  read({ exitCode, stdout }) {
    const reply = jsonLines(stdout)
      .flatMap((line) => PiReply.safeParse(line).data?.message ?? [])
      .at(-1);
    // `pi --print` fails on exactly these two, but not when it prints JSON.
    const failed = exitCode !== 0 || !reply || ["error", "aborted"].includes(reply.stopReason);
    return claim(failed, reply?.stopReason, reply?.content);
  },
};

const OpenCodeEvent = z.object({
  type: z.string(),
  part: z.object({ text: z.string().default(""), reason: z.string().optional() }).prefault({}),
});

const opencode: Arm = {
  launch({ cell, model, prompt }) {
    const binary = cell.checkout("node_modules/opencode-ai/bin/opencode.exe");
    // Without a title it would ask the model for one, which aos does not.
    const run = [binary, "run", "--format", "json", "--title", "Task", "--model", model];
    // On the command line, it would put a prompt in quotes, or take one of its words for a flag.
    return { commands: [["bash", "-c", 'exec "$@" <<< "$0"', prompt, ...run]] };
  },
  read({ exitCode, stdout }) {
    const events = jsonLines(stdout).flatMap((line) => OpenCodeEvent.safeParse(line).data ?? []);
    const lastStep = events.slice(events.findLastIndex(({ type }) => type === "step_start"));
    const partsOf = (wanted: string): z.infer<typeof OpenCodeEvent>["part"][] =>
      lastStep.filter(({ type }) => type === wanted).map(({ part }) => part);
    return claim(exitCode !== 0 || partsOf("error").length > 0, partsOf("step_finish")[0]?.reason, partsOf("text"));
  },
};

const ClaudeResult = z.object({
  type: z.literal("result"),
  is_error: z.boolean(),
  result: z.string().default(""),
  stop_reason: z.string().nullish(),
});

const claude: Arm = {
  launch({ cell, prompt }) {
    // It refuses to skip all its permissions as root.
    const unasked = ["--permission-mode=acceptEdits", "--allowedTools=Bash,Read,Edit,Write"];
    return { commands: [[cell.checkout(CLAUDE), "--print", "--output-format=json", ...unasked, "--", prompt]] };
  },
  read({ exitCode, stdout }) {
    const end = jsonLines(stdout)
      .flatMap((line) => ClaudeResult.safeParse(line).data ?? [])
      .at(-1);
    return claim(exitCode !== 0 || end?.is_error !== false, end?.stop_reason ?? undefined, [
      { text: end?.result ?? "" },
    ]);
  },
};

/** Each agent as it comes, in its own headless mode. It claims to have finished when it ends without an error. */
export const BARE: Record<EvalAgent, Arm> = { pi, opencode, claude };

function claim(failed: boolean, finishReason: string | undefined, parts: { text: string }[] = []): Claim {
  return {
    finished: !failed,
    ending: failed ? "error" : "done",
    finishReason: finishReason ?? null,
    text: parts.map(({ text }) => text).join(""),
    repairs: [],
  };
}
