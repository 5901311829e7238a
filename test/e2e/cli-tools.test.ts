import { appendFileSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { locateHome } from "@aos/protocol";
import { execa } from "execa";
import { expect, test } from "vitest";
import { createSandbox, ROOT } from "../support/sandbox.ts";
import { eventually } from "../support/turns.ts";

test("logs -f follows a log that appears later, is rotated, and is emptied", async () => {
  await using box = await createSandbox();
  const { log, chat } = locateHome(box.env);
  const following = box.aos(["logs", "-f"]);
  let printed = "";
  following.stdout!.on("data", (text) => (printed += text));
  const untilPrinted = (text: string) => eventually(() => expect(printed).toBe(text));

  mkdirSync(chat, { recursive: true });
  writeFileSync(log, "one\ntw");
  await untilPrinted("one\n");
  appendFileSync(log, "o\n");
  renameSync(log, `${log}.1`);
  writeFileSync(log, "three\n");
  await untilPrinted("one\ntwo\nthree\n");
  writeFileSync(log, "4\n");
  await untilPrinted("one\ntwo\nthree\n4\n");
  following.kill("SIGINT");
  expect((await following).exitCode).toBe(130);
});

test("logs gives an early end as its line, or as JSON", async () => {
  await using box = await createSandbox({ script: () => ({ text: "Let me create the file:" }) });
  await box.aos(["run", "Go"]);
  expect((await box.aos(["logs"])).stdout).toContain('[chat] turn ended early {"driver":"pi"');
  expect((await box.json(["logs", "-n", "1"])).lines).toMatchObject([
    { message: "turn ended early", reason: "no_tool_call" },
  ]);
});

test("the worker starts, serves and stops", async () => {
  await using box = await createSandbox();
  expect((await box.json(["worker", "status"])).last).toEqual({ running: false, pid: null });
  expect((await box.json(["worker", "start"])).last).toMatchObject({ running: true, pid: expect.any(Number) });
  const { url, token } = (await box.json(["serve"])).last;
  expect((await box.aos(["ui", "--no-open"])).stdout).toContain(`${url}/#token=${token}\n`);
  expect((await box.json(["gateway"])).last).toEqual({
    baseUrl: expect.stringMatching(/^http:\/\/127/),
    apiKey: expect.any(String),
  });
  await box.aos(["worker", "stop"]);
  expect((await box.json(["worker", "status"])).last.running).toBe(false);
});

test("aos ui signs the browser in with a link that holds no token", async () => {
  await using box = await createSandbox();
  for (const opener of ["xdg-open", "open"])
    writeFileSync(join(box.root, opener), '#!/bin/sh\necho "$1" > opened', { mode: 0o755 });
  const { stdout } = await box.aos(["ui"], { env: { PATH: `${box.root}:${box.env.PATH}` } });
  expect(stdout).toContain("/#token=");
  await eventually(() => expect(box.read("opened")).toMatch(/\n$/));
  const [opened, printed] = [box.read("opened").trim(), stdout.split("\n")[0]];
  expect(opened).not.toContain(printed.split("#token=")[1]);
  const { headers } = await fetch(opened, { redirect: "manual" });
  expect(new URL(headers.get("location"), opened).href).toBe(printed);
});

test("aos run loads none of the large libraries", async () => {
  await using box = await createSandbox();
  await box.aos(["worker", "start"]);
  const { stderr } = await box.aos(["run", "Hi"], { env: { NODE_DEBUG: "module" } });
  const loaded = [...stderr.matchAll(/ load "(.+?)"/g)].map(([, file]) => readFileSync(file, "utf8")).join("");
  expect(loaded).toContain("CommanderError");
  expect(["ZodError", "ExecaError", "clack:cancel"].filter((mark) => loaded.includes(mark))).toEqual([]);
});

test("aos pi passes its arguments on, and exits with Pi's code", async () => {
  await using box = await createSandbox();
  expect(await box.aos(["pi", "--version"])).toMatchObject({ exitCode: 0, stdout: "1.11.0" });
  expect(await box.aos(["pi", "-p", "--model", "nobody/none", "Hi"], { input: "" })).toMatchObject({ exitCode: 1 });
  expect((await box.aos(["pi", "--help"])).stdout).toMatch(/Example:\n {2}aos pi.*--thinking/s);
});

test("bash completes commands, flags, choices and a running worker's models", async () => {
  await using box = await createSandbox({ models: ["qwen3:27b", "a$(b)"] });
  const complete = async (line: string) => {
    const script = 'eval "$(aos completion bash)"; COMP_LINE=$1 COMP_POINT=${#1}; _aos; echo "${COMPREPLY[*]}"';
    return (await execa("bash", ["-c", script, "-", line], { cwd: box.project, env: box.env, extendEnv: false }))
      .stdout;
  };
  expect(await complete("aos pro")).toBe("providers");
  expect(await complete("aos models d")).toBe("default disable");
  expect(await complete("aos help models se")).toBe("set");
  expect(await complete("aos run --json --max-t")).toBe("--max-tokens --max-time");
  expect(await complete("aos run --mode ")).toBe("ask edits auto full");
  expect(await complete("aos run --model ")).toBe("");
  await box.aos(["worker", "start"]);
  expect(await complete("aos run --model ")).toBe("local/qwen3:27b");
  expect(await complete("aos pin 3f2a local/qwen3:2")).toBe("27b");
});

test("the demo shows Pi's false successes and aos's true endings, and leaves nothing behind", async () => {
  await using box = await createSandbox();
  const TMPDIR = join(box.root, "tmp");
  mkdirSync(TMPDIR);
  const { stdout, exitCode } = await box.aos(["demo"], { env: { TMPDIR } });
  expect(stdout).toContain("The model here is scripted");
  expect(stdout.match(/A false success|✓ Done|✗ Ended early/g)).toEqual([
    ...Array.from({ length: 3 }, () => ["A false success", "✓ Done"]).flat(),
    "A false success",
    "✗ Ended early",
  ]);
  expect([exitCode, readdirSync(TMPDIR), box.server.requests]).toEqual([0, [], []]);
  expect(readdirSync(locateHome(box.env).root)).toEqual(["settings.json"]);
});

test("the demo reports each run as JSON", async () => {
  await using box = await createSandbox();
  const { lines, last } = await box.json(["demo"]);
  expect(lines).toHaveLength(1);
  expect(last.runs.slice(0, 2)).toMatchObject([
    { player: "Pi alone", exitCode: 0, written: false },
    { player: "Pi under aos", exitCode: 0, written: true },
  ]);
});

test("the demo clears up when its reader goes away", async () => {
  await using box = await createSandbox();
  const env = { ...box.env, TMPDIR: box.project };
  await execa("sh", ["-c", "aos demo | grep -q 'Pi under aos'"], { env, extendEnv: false });
  expect(readdirSync(box.project)).toEqual(["README.md"]);
});

test("the package exports a client that starts the worker and runs a turn", async () => {
  await using box = await createSandbox();
  const program = `
    import { connect, followTurn } from "agent-os-supervisor";
    const client = await connect();
    const sent = await client.call("sessions.create", { project: process.argv[1], prompt: "Hi" });
    for await (const event of followTurn(client, sent)) if (event.type === "turn.ended") console.log(event.text);
    client.close();`;
  const options = { cwd: ROOT, env: box.env, extendEnv: false };
  expect((await execa("node", ["--input-type=module", "-e", program, box.project], options)).stdout).toBe("Hello.");
});
