import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { findProgram } from "./programs.ts";
import type { Sandbox } from "./sandbox.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

export const HOW_TO_GET_CHROMIUM = `The web app is tested in Chromium, and PATH has none of ${NAMES.join(", ")}. Install it, on Debian with: apt-get install chromium`;

export const CHROMIUM = findProgram(...NAMES);

export function launchChromium() {
  if (!CHROMIUM) throw new Error(HOW_TO_GET_CHROMIUM);
  return chromium.launch({ executablePath: CHROMIUM, args: OFFLINE });
}

/** Opens the web app of the sandbox's worker, by the link that signs it in. */
export async function openApp(browser: Browser, sandbox: Sandbox, path = "/", options?: BrowserContextOptions) {
  const { url, token } = (await sandbox.json(["serve"])).last;
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);

  /** Script errors, breaches of the content security policy, and requests to any other origin. */
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(`${url}/`) || faults.push(request.url()));

  await page.goto(`${url}${path}#token=${token}`);
  return { page, url, token, faults, [Symbol.asyncDispose]: () => context.close() };
}
