import { expect, test } from "vitest";
import { applyEvent } from "./fold.ts";
import { admit, leave, remove } from "./seating.ts";
import { bot, human, startedRound, waitingRound } from "./testing/rounds.ts";

const after = (round, events) => events.reduce(applyEvent, round);
const ids = (round) => round.golfers.map(({ id }) => id);

test("a user who comes back has the seat that they had", () => {
  expect(admit(startedRound(["a", "b"]), "b")).toEqual([]);
});

test("a round seats eight, and practice one", () => {
  expect(() => admit(waitingRound([..."abcdefgh"]), "i")).toThrow("full");
  expect(() => admit(waitingRound(["a"], { mode: "practice" }), "b")).toThrow("for one golfer");
});

test("a user who leaves takes the golfers on their device along", () => {
  const round = waitingRound(["a", "b", human("child", "b")]);
  expect(ids(after(round, leave(round, "b")))).toEqual(["a"]);
});

test("only the host removes others, and a removed user cannot come back", () => {
  const round = waitingRound(["a", "b", bot("robot")]);
  expect(() => remove(round, "b", "a")).toThrow("Only the host");
  expect(() => remove(round, "b", "robot")).toThrow("Only the host");
  expect(() => admit(after(round, remove(round, "a", "b")), "b")).toThrow("removed you");
});

test("removing an extra golfer leaves their device's user seated", () => {
  const round = waitingRound(["a", "b", human("child", "b")]);
  const rest = after(round, remove(round, "b", "child"));
  expect(ids(rest)).toEqual(["a", "b"]);
  expect(rest.barred).toEqual([]);
});

test("the host can remove a user who has retired, once, and their card still says where they retired", () => {
  const started = startedRound(["a", "b", "c"]);
  const retired = { ...after(started, leave(started, "b")), hole: 1 };
  expect(() => remove(retired, "c", "b")).toThrow("Only the host");
  const removed = after(retired, remove(retired, "a", "b"));
  expect(removed.golfers[1].retiredOn).toBe(0);
  expect(() => admit(removed, "b")).toThrow("removed you");
  expect(() => remove(removed, "a", "b")).toThrow("not in the round");
});
