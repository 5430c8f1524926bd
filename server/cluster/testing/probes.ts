import { expect } from "vitest";
import { connect } from "../../testing/rooms.ts";

/** Calls one process's API. Gives the result, or throws the error. */
export async function ask(game, login, method, path, body?) {
  const answer = await game.call(method, `/api${path}`, { token: login?.token, body });
  if (answer.body.status === "error") throw answer.body.error;
  return answer.body.result;
}

export const health = async (game) => (await game.call("GET", "/healthz")).status;

export async function untilReady(...games) {
  for (const game of games) await expect.poll(() => health(game)).toBe(200);
}

/** Gives a function that reads the invite codes in a process's lobby. */
export async function watchLobby(game) {
  const lobby = await connect(game, "lobby");
  await expect.poll(() => lobby.heard("rooms")).not.toEqual([]);
  return () =>
    lobby
      .heard("rooms")
      .at(-1)
      .listings.map(({ code }) => code);
}
