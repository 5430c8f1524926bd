import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";

/** Each element that breaks one of axe's rules (WCAG A and AA, and best practice), with the reason. */
async function findBarriers(page: Page): Promise<string[]> {
  // Unlike a script tag, this is not held to the page's content security policy.
  await page.evaluate(axe.source);
  const violations = await page.evaluate<axe.Result[]>(
    "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)",
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

/** Checks what is on screen now: the open dialog, or else the page. */
export async function expectAccessible(page: Page): Promise<void> {
  expect(await findBarriers(page)).toEqual([]);
}
