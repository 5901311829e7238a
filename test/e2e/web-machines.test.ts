import { expect, test } from "vitest";
import { lacks } from "../support/programs.ts";
import { createSandbox } from "../support/sandbox.ts";
import { writesNote } from "../support/served.ts";
import { serveSsh, SSHD } from "../support/sshd.ts";
import { FINISHED, inOrder } from "../support/turns.ts";
import { button, ending, expectAccessible, rail, send, useChromium } from "../support/web.ts";

const open = useChromium();

test.skipIf(lacks(SSHD, "the web app's machine menu", "apt-get install openssh-server"))(
  "a new session runs on the machine that was picked, and one that cannot be reached says why",
  async () => {
    await using gpu = await createSandbox({ models: ["large"], script: writesNote });
    await using laptop = await createSandbox({ models: ["small"] });
    using ssh = await serveSsh(laptop, gpu);
    await laptop.aos(["machines", "add", "gpu", ssh.destination]);
    await laptop.aos(["machines", "add", "bare", ssh.destination, "--aos", "/nowhere/aos"]);
    await using app = await open(laptop);
    const { page } = app;
    const menu = page.getByRole("combobox", { name: "Machine" });

    await button(page, /^Model: small/).waitFor();
    await menu.selectOption({ label: "bare (unavailable)" });
    await page.getByText("bare has no /nowhere/aos").waitFor();
    await menu.selectOption("gpu");
    await button(page, /^Model: large/).waitFor();
    await expectAccessible(page);
    await page.getByLabel("Task", { exact: true }).fill("Write a note");
    await page.getByLabel("Project folder").fill(gpu.project);
    await button(page, "Start").click();

    await ending(page, "Done").waitFor();
    await rail(page).getByText("gpu: project").waitFor();
    await rail(page).getByText("Done").first().waitFor();
    await send(page, "Thank you");
    await ending(page, "Done").nth(1).waitFor();
    expect([gpu.read("note.txt"), laptop.server.requests, app.faults]).toEqual(["Noted.\n", [], []]);

    const found = async (...flags) => (await laptop.json(["ls", "--search", ...flags])).last.sessions.length;
    expect([await found("note write"), await found("letter"), await found("thank", "--machine", "gpu")]).toEqual([
      1, 0, 1,
    ]);

    const reply = Promise.withResolvers<typeof FINISHED>();
    gpu.server.play(inOrder(() => reply.promise));
    await send(page, "Once more");
    await rail(page).getByText("Working").waitFor();
    const warnings = [
      page.getByRole("main").getByText(/gpu.*Reconnecting/),
      rail(page).getByText(/as they last stood/),
    ];
    ssh.line.isUp = false;
    ssh.cut();
    for (const warning of warnings) await warning.waitFor({ timeout: 20_000 });
    await expectAccessible(page);
    ssh.line.isUp = true;
    for (const warning of warnings) await warning.waitFor({ state: "hidden", timeout: 20_000 });
    reply.resolve(FINISHED);
    await ending(page, "Done").nth(2).waitFor();
  },
);
