import { afterAll, beforeAll, expect, test } from "vitest";
import { playRound } from "../bots/golf.ts";
import { Player } from "../bots/player.ts";
import { startCluster, type TestCluster } from "../testing/cluster.ts";

let cluster: TestCluster;
beforeAll(async () => {
  cluster = await startCluster();
});
afterAll(() => cluster.close());

test("a round goes on in another process when its own is killed", async () => {
  const player = await Player.signUp(cluster.url, "Host");
  const body = { mode: "stroke", holes: 2, pace: "instant", start: true };
  const { code } = (await cluster.call("POST", "/api/rounds", { token: player.token, body })).body.result;
  await player.join("golf", { code });
  const ball = { speed: 50, takeoffAngle: 14, directionAngle: 0, backSpin: 3000, sideSpin: 0 };
  await player.request("shot", { id: "first", ball });
  const holder = Number(/game-(\d)/.exec((await player.room()).connection.transport.ws.url)[1]) - 1;
  await cluster.games[holder].kill("SIGKILL");

  expect((await playRound(player, "pro")).phase).toBe("finished");
  const { events } = (await cluster.call("GET", `/api/rounds/${code}`)).body.result;
  expect(events.filter(({ id }) => id === "first")).toHaveLength(1);
  player.leave();
  await cluster.revive(holder);
});
