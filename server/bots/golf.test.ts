import { expect, onTestFinished, test, vi } from "vitest";
import { startTestApp } from "../testing/app.ts";
import { playGolf } from "./golf.ts";

test("bots play a practice round without being told that it has one golfer", async () => {
  const app = await startTestApp();
  onTestFinished(() => app.close());
  const printed = vi.spyOn(console, "log").mockImplementation(() => undefined);
  await playGolf({ url: app.url, mode: "practice", holes: 1, pace: "instant", strength: "pro", json: true });
  expect(JSON.parse(printed.mock.lastCall[0]).players).toMatchObject([{ rank: 1 }]);
});
