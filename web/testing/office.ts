import type { Browser } from "playwright-core";
import { afterAll, beforeAll } from "vitest";
import { startTestApp, type TestApp } from "../../server/testing/app.ts";
import { launchBrowser } from "./browser.ts";

/** These belong to the test file that imports them, from `openOffice`'s hook on. */
export let app: TestApp;
export let browser: Browser;

/** As `openClub`, with the server in this process, so that tests of the admin's pages can use its helpers. */
export function openOffice(): void {
  beforeAll(async () => {
    [app, browser] = await Promise.all([startTestApp(), launchBrowser()]);
  });
  afterAll(async () => {
    await browser.close();
    await app.close();
  });
}
