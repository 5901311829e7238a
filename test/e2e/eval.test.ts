import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { asHermesText, callsFor, toolResults } from "@aos/scripted";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { AGENTS, createSandbox, KEY, MODEL, ROOT } from "../support/sandbox.ts";
import { eventually, FINISHED, httpError, inOrder, NEVER } from "../support/turns.ts";

const probe = await execa("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "true"], { reject: false });

function evaluate(box, flags, env = {}) {
  const args = [join(ROOT, "eval/main.ts"), "--model", MODEL, "--out", "out", "--unconfined", "--json", ...flags];
  return execa(process.execPath, args, { cwd: box.root, env: { ...box.env, ...env }, extendEnv: false, reject: false });
}

function saved(box) {
  const folder = join(box.root, "out/tries");
  return readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
}

/** Makes one call, and then says that it has finished. */
const once = (reply) => (request) =>
  toolResults(request.body).length > 0
    ? FINISHED
    : reply(callsFor(request.body), JSON.stringify(request.body.messages));

const UNEVEN = once((call, asked) => {
  if (asked.includes("greeting.txt")) return { text: asHermesText(call.write("greeting.txt", "welcome")) };
  return { calls: [call.read("colour.txt"), call.write("colour.txt", "The door is green.")] };
});

describe.each(AGENTS)("on %s", (agent) => {
  test("it compares the arms on the same settings, and resumes", { timeout: 400_000 }, async () => {
    await using box = await createSandbox({ script: UNEVEN });
    const flags = ["--agent", agent, "--tasks", "create-file,replace-word", "--max-tokens", "300"];
    const { stdout, stderr, exitCode } = await evaluate(box, flags);
    expect(exitCode, stderr).toBe(0);
    expect(stderr).toContain("[2/4] create-file, seed 1, supervised: solved");
    const { arms, results } = JSON.parse(stdout);
    expect(results.map(({ task, arm, solved, falseDone }) => [task, arm, solved, falseDone])).toEqual([
      ["create-file", "bare", false, "stopped_short"],
      ["create-file", "supervised", true, null],
      ["replace-word", "supervised", false, "finished_wrong"],
      ["replace-word", "bare", false, "finished_wrong"],
    ]);
    expect(arms.supervised).toMatchObject({ repairs: { salvaged_call: 1 }, inputTokens: { total: 400 } });
    expect(arms.bare).toMatchObject({ solved: { count: 0, tries: 2 }, outputTokens: { total: 30 } });

    const { requests } = box.server;
    for (const { body, headers } of requests) {
      expect([body.temperature, body.max_tokens ?? body.max_completion_tokens]).toEqual([0.7, 300]);
      expect(headers.authorization).toBe(`Bearer ${KEY}`);
    }
    const seeds = requests.map(({ body }) => body.seed);
    const expected = [...[0, 0, 1].map((step) => seeds[1] + step), ...[0, 1, 0, 1].map((step) => seeds[3] + step)];
    // Anthropic's API, which bare Claude Code speaks, takes no seed.
    expect(seeds).toEqual(expected.map((seed, index) => (requests[index].path === "/v1/messages" ? undefined : seed)));
    expect(seeds[1]).not.toBe(seeds[3]);

    expect((await evaluate(box, flags)).stdout).toBe(stdout);
    expect(requests).toHaveLength(7);
  });
});

test.each([
  ["openai/gpt-5-codex", { temperature: 0.25, max_output_tokens: 3000 }],
  ["anthropic/claude", { temperature: 0.25, max_tokens: 3000 }],
  ["google/gemini", { generationConfig: { temperature: 0.25, maxOutputTokens: 3000 } }],
])("it speaks the protocol of %s, with the catalog's settings", async (model, sent) => {
  const script = once((call) => ({ calls: [call.bash("rm old.log")] }));
  await using box = await createSandbox({ script, configured: false, models: [] });
  const [provider] = model.split("/");
  await box.aos(["providers", "add", provider, "--base-url", box.server.baseUrl, "--key-stdin"], { input: KEY });
  await box.aos(["models", "add", model, "--temperature", "0.25", "--max-tokens", "3000"]);
  const { stdout, stderr, exitCode } = await evaluate(box, ["--model", model, "--tasks", "delete-file"]);
  expect(exitCode, stderr).toBe(0);
  const result = { solved: true, ending: "done", usage: { inputTokens: 200, outputTokens: 20 } };
  expect(JSON.parse(stdout).results).toMatchObject([result, result]);
  expect(box.server.requests.map(({ body }) => body)).toMatchObject([sent, sent, sent, sent]);
});

test.skipIf(probe.failed)("a model's commands see no home, key, check or network of the user's", async () => {
  await using box = await createSandbox({ configured: false });
  await box.aos(["providers", "add", "local", "--base-url", box.server.baseUrl, "--key-stdin"], { input: KEY });
  const command = [
    `ls ${box.home} ${ROOT} /aos/eval/tasks; touch /aos/package.json; env; cat ~/.pi/agent/models.json`,
    `node -e 'fetch("${box.server.baseUrl}/models").catch((error) => console.log(error.cause.code))'`,
  ].join("; ");
  box.server.play(({ body }) =>
    toolResults(body).length > 0 ? httpError(400, `Not for ${KEY}`) : { calls: [callsFor(body).bash(command)] },
  );
  const { stderr, exitCode } = await evaluate(box, ["--tasks", "create-file"], { PRIVATE_NOTE: "not-for-models" });
  expect(exitCode, stderr).toBe(0);
  const told = box.server.requests.flatMap(({ body }) => toolResults(body));
  expect(told).toHaveLength(2);
  for (const output of told) {
    expect(output.match(/No such file or directory/g)).toHaveLength(3);
    expect(output).toMatch(/Read-only file system[^]*HOME=\/scratch\/home[^]*ECONNREFUSED/);
    expect(output).not.toContain("not-for-models");
  }
  expect(box.server.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(saved(box).join()).toContain("Not for [key]");
  expect(saved(box).join()).not.toContain(KEY);
});

test("it runs a user's own tasks, gives aos the check unseen, and keeps the bare arm's results", async () => {
  const script = ({ body }) => {
    const asked = JSON.stringify(body.messages);
    if (asked.includes("Which port")) return { text: "It is port 6391." };
    const step = asked.includes("not blue yet") ? 2 : 1;
    if (toolResults(body).length >= step) return FINISHED;
    return {
      calls: [callsFor(body).bash(`echo ${step === 1 ? "green" : "blue"} > colour.txt; grep -rs 'wante[d]' ..`)],
    };
  };
  await using box = await createSandbox({ script });
  box.write("../own/paint/prompt.md", "- Paint it blue.");
  box.write("../own/paint/project/colour.txt", "red\n");
  box.write("../own/paint/hidden/wanted.txt", "blue\n");
  box.write("../own/paint/check.sh", "cmp -s colour.txt wanted.txt || { echo not blue yet; exit 1; }");
  box.write("../own/ask/prompt.md", "Which port is it?");
  box.write("../own/ask/answer.txt", "6391");
  const outcomes = async (...flags) => {
    const { stdout, stderr, exitCode } = await evaluate(box, ["--tasks-from", "own", ...flags]);
    expect(exitCode, stderr).toBe(0);
    const { results } = JSON.parse(stdout);
    return { stderr, rows: results.map(({ task, arm, solved, rightAnswer }) => [task, arm, solved, rightAnswer]) };
  };
  expect((await outcomes("--tasks", "paint", "--arms", "bare")).rows).toEqual([["paint", "bare", false, null]]);
  const { rows, stderr } = await outcomes("--check");
  expect(rows).toEqual([
    ["ask", "bare", true, true],
    ["ask", "supervised", true, true],
    ["paint", "supervised", true, null],
    ["paint", "bare", false, null],
  ]);
  expect(stderr).toMatch(/paint, seed 1, bare: .*from an earlier run/);
  if (!probe.failed) expect(JSON.stringify(box.server.requests)).not.toContain("wanted");
});

test("without bubblewrap, it runs only with consent", async () => {
  await using box = await createSandbox({ script: UNEVEN });
  box.write("../bin/bwrap", "#!/bin/sh\necho no namespaces >&2; exit 1");
  await execa("chmod", ["+x", join(box.root, "bin/bwrap")]);
  const env = { ...box.env, PATH: `${box.root}/bin:${box.env.PATH}` };
  const args = [join(ROOT, "eval/main.ts"), "--model", MODEL];
  const refused = await execa(process.execPath, args, { env, extendEnv: false, reject: false, input: "" });
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/no namespaces.*--unconfined/) });
  expect(box.server.requests).toEqual([]);
  const { stdout } = await evaluate(box, ["--tasks", "create-file"], env);
  expect(JSON.parse(stdout).better.solved).toMatchObject({ bare: 0, supervised: 1 });
});

test("a try that meets a limit counts, and one that is interrupted or finds the server out of service does not", async () => {
  await using box = await createSandbox({ script: () => httpError(401, "Invalid API key") });
  const flags = ["--tasks", "create-file", "--max-requests", "1"];
  expect(await evaluate(box, flags)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("HTTP 401") });

  box.server.play(NEVER);
  const running = evaluate(box, flags);
  await eventually(() => expect(box.server.requests).toHaveLength(1));
  running.kill("SIGINT");
  expect((await running).exitCode).toBe(130);
  expect(saved(box)).toEqual([]);

  box.server.play(inOrder((call) => ({ calls: [call.bash("true")] })));
  const { results } = JSON.parse((await evaluate(box, flags)).stdout);
  expect(results).toMatchObject(Array(2).fill({ ending: "max_requests", requests: 1, falseDone: null }));
});

test.each([
  [["--model", "local/absent"], "There is no model local/absent."],
  [["--tasks", "absent"], 'There is no task or level "absent".'],
  [["--arms", "both"], "--arms is not valid"],
  [["--seeds", "0"], "--seeds is not valid"],
  [["--tasks", "create-file", "--set", "held-out"], "None of those tasks is in the held-out set."],
])("it refuses %j", async (flags, sentence) => {
  await using box = await createSandbox();
  expect(await evaluate(box, flags)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(sentence) });
});
