import { expect, test } from "vitest";
import { joinRound } from "../../server/testing/golf.ts";
import { expectAccessible } from "../testing/accessible.ts";
import { app, openAdmin, openOffice } from "../testing/office.ts";

openOffice();

test("an admin makes an event, a guest starts a group from its link, and its TV page follows the scores", async () => {
  const { page, problems } = await openAdmin("/admin/events");
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await press("New event");
  await page.getByLabel("Name").fill("<b>Cup</b>");
  await press("Create the event");
  const join = new URL(await page.getByRole("textbox", { name: "Join link" }).inputValue()).pathname;
  const tv = new URL(await page.getByRole("textbox", { name: "TV address" }).inputValue()).pathname;
  await expectAccessible(page);

  await page.goto(join);
  await page.getByRole("heading", { name: "<b>Cup</b>" }).waitFor();
  await expectAccessible(page);
  await press("Start a group");
  await page.getByText("fixed by the event").waitFor();
  await page.getByRole("link", { name: "See the leaderboard" }).waitFor();

  await page.goto(tv);
  await page.getByText("Nobody has teed off yet.").waitFor();
  const login = await app.guest("Ada");
  const group = await app.call("POST", join.replace("/e/", "/api/events/join/"), { token: login.token });
  const ada = await joinRound(app, group.body.result.code, login);
  await ada.ask("start");
  await ada.ask("pickUp");
  await page.getByRole("row", { name: "1 Ada 1 +5" }).waitFor();
  await expectAccessible(page);
  expect(problems).toEqual([]);
});
