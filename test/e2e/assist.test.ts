import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { AGENTS, MODEL } from "../support/sandbox.ts";
import { FINISHED, ofType, useSandbox } from "../support/turns.ts";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const SMALL = "tiny-0.5b";
const block = (text) => ({ text: `\`\`\`\n${text}\`\`\`` });
const plain = (name, given) => ({ calls: [{ name, arguments: given }] });

describe.each(AGENTS)("on %s", (agent) => {
  const box = useSandbox(agent, { models: [MODEL.split("/")[1], SMALL] });
  const run = (model, prompt, ...flags) => box.json(["run", "--agent", agent, "--model", model, ...flags, prompt]);

  test("a named file comes with the first request and counts as read, and a private one stays behind", async () => {
    box.write("src/a.txt", "alpha\n");
    box.write(".env", "TOKEN=canary\n");
    box.play((call) => ({ calls: [call.write("src/a.txt", "beta\n")] }), FINISHED);
    const { last, lines } = await run(MODEL, "Rewrite a.txt, going by @.env");
    expect([last.outcome, box.read("src/a.txt"), box.server.requests.length]).toEqual(["done", "beta\n", 2]);
    expect(box.sent(0)).toContain("alpha");
    expect(box.sent(0)).not.toContain("canary");
    expect(ofType(lines, "notice")).toMatchObject([{ text: expect.stringContaining(".env was not attached") }]);
  });

  test("a picture and piped text reach the model", async () => {
    writeFileSync(join(box.project, "shot.png"), Buffer.from(PIXEL, "base64"));
    await box.aos(["models", "set", MODEL, "--vision"]);
    box.play(FINISHED);
    await box.json(["run", "--agent", agent, "--model", MODEL, "Compare @shot.png with this"], {
      input: "piped words",
    });
    expect(box.sent()).toContain("piped words");
    expect(box.sent()).toContain("data:image/png;base64,");
  });

  test("a small model changes a file in one narrow request, whose write needs the usual approval", async () => {
    box.write("a.ini", "port = 1\r\nhost = a\r\n");
    box.play(block("port = 2\n"));
    expect((await run(`local/${SMALL}`, "In a.ini, set the port to 2", "--mode", "ask")).last.reason).toBe(
      "approval_needed",
    );

    box.play(block("port = 2\n"));
    const { last, lines } = await run(`local/${SMALL}`, "In a.ini, set the port to 2");
    expect([last.outcome, box.read("a.ini")]).toEqual(["done", "port = 2\r\nhost = a\r\n"]);
    expect([box.server.requests.length, box.offered()]).toEqual([1, []]);
    expect(ofType(lines, "repair")).toMatchObject([{ kind: "rewrite" }]);
  });

  test("a small model gets several changes one at a time, and one that it leaves out is not Done", async () => {
    box.write("a.ini", "port = 1\nhost = a\n");
    box.play(block("port = 2\nhost = a\n"), block("port = 2\n"));
    const { last } = await run(`local/${SMALL}`, "In a.ini, set the port to 2 and remove the host");
    expect([last.outcome, box.read("a.ini"), box.server.requests.length]).toEqual(["done", "port = 2\n", 2]);
    expect(box.sent(0)).not.toContain("remove the host");

    box.write("a.ini", "port = 1\nhost = a\n");
    box.play(block("port = 3\nhost = a\n"), ...Array(20).fill({ text: "Fine." }));
    const partial = await run(`local/${SMALL}`, "In a.ini, set the port to 3 and remove the host");
    expect([partial.last.reason, box.read("a.ini")]).toEqual(["unfinished", "port = 3\nhost = a\n"]);
    expect(partial.last.notice).toContain('No change was made for "remove the host"');

    box.play(block("port = 3\n"));
    const continued = await run(`local/${SMALL}`, "continue", "-c");
    expect([continued.last.outcome, box.read("a.ini")]).toEqual(["done", "port = 3\n"]);
  });

  test("a small model works with plain tools, on a prefix that stays the same, and breaks no syntax", async () => {
    const write = (content) => plain("write", { path: "a.js", content });
    const noFile = { text: "No." };
    box.play(noFile, write("f(\n"), noFile, write("f();\n"), plain("bash", { command: "cp a.js b.js" }), FINISHED);
    const { last } = await run(`local/${SMALL}`, "Create a.js", "--mode", "full");
    expect([last.outcome, box.read("b.js")]).toEqual(["done", "f();\n"]);
    // Two narrow requests ask in vain for the file: at the start, and once the model's own does not parse.
    const [narrow, first, narrowAgain, ...later] = box.server.requests.map(({ body }) => body);
    const bodies = [first, ...later];
    expect([narrow.tools, narrowAgain.tools]).toEqual([undefined, undefined]);
    expect(box.told(3)).toContain("would break the syntax");
    expect(box.offered()).toEqual(["read", "write", "edit", "bash"]);
    expect(bodies.map((body) => body.tool_choice === "required")).toEqual([true, false, false, false]);
    expect(bodies[0].messages[0].content.length).toBeLessThan(200);
    expect(bodies[3].messages.slice(0, bodies[2].messages.length)).toEqual(bodies[2].messages);
    expect(JSON.parse(bodies[1].messages[2].tool_calls[0].function.arguments)).toEqual({
      path: "a.js",
      content: "f(\n",
    });
  });
});
