import { AxeBuilder } from "@axe-core/playwright";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, expect } from "vitest";
import { CHROMIUM, HOW_TO_GET_CHROMIUM, launchChromium, openApp } from "./browser.ts";
import type { Sandbox } from "./sandbox.ts";

/** One Chromium for a test file. Where there is none its tests are skipped, except in CI, where they fail. */
export function useChromium() {
  let browser: Browser | undefined;
  beforeAll(async () => {
    if (CHROMIUM || process.env.CI) browser = await launchChromium();
    else process.stderr.write(`${HOW_TO_GET_CHROMIUM}\n`);
  });
  beforeEach(({ skip }) => skip(!browser, HOW_TO_GET_CHROMIUM));
  afterAll(() => browser?.close());
  return (sandbox: Sandbox, path?: string, options?: Parameters<typeof openApp>[3]) =>
    openApp(browser as Browser, sandbox, path, options);
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const chat = (page: Page) => page.getByRole("region", { name: "Chat" });
export const rail = (page: Page) => page.getByRole("navigation", { name: "Sessions" });
export const ending = (page: Page, state: string) =>
  page.getByRole("group", { name: "Ending" }).filter({ hasText: state });

/** Opens the page of a new session in the sandbox's project. */
export async function openSession(open: ReturnType<typeof useChromium>, sandbox: Sandbox, input = {}) {
  const worker = await sandbox.connect();
  const { sessionId } = await worker.call("sessions.create", { project: sandbox.project, ...input });
  return { ...(await open(sandbox, `/sessions/${sessionId}`)), worker, sessionId };
}

export async function send(page: Page, text: string) {
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => document.querySelector("textarea")?.value === "");
}

/** In both themes, axe finds nothing serious, and nothing sticks out at the side. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(
      serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    ).toEqual([]);
  }
  const tooWide = await page
    .locator("html, .page-scroll, .transcript-scroll, .dialog-body")
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map(({ className }) => className));
  expect(tooWide).toEqual([]);
}

/** Each control is 44 pixels square, apart from the links inside a sentence. */
export async function expectTouchable(page: Page) {
  const small = await page
    .locator("a:not(p a, small a), button, input, select, textarea, [role=option]")
    .filter({ visible: true })
    .evaluateAll((all) =>
      all.flatMap((each) => {
        const { width, height } = each.getBoundingClientRect();
        return Math.min(width, height) < 43.5 ? `${width}x${height} ${each.outerHTML.slice(0, 120)}` : [];
      }),
    );
  expect(small).toEqual([]);
}
