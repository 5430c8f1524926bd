import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function expectText(locator: Locator) {
  return expect.poll(async () => (await locator.allInnerTexts()).join("\n"));
}
