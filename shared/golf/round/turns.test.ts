import { expect, test } from "vitest";
import { applyEvent } from "./fold.ts";
import { bot, hit, human, playHole, startedRound, upNow, waitingRound } from "./testing/rounds.ts";
import { holeClockSeconds, isOnTheClock, outOfTime, pickUp, timeOut, turnOf, whoMayPlay } from "./turns.ts";

const runOutTheClock = (round) => applyEvent(round, timeOut(whoMayPlay(round)[0]));

test("everyone tees off before anyone plays a second stroke", () => {
  const round = hit(startedRound(["a", "b"]), "a", 310);
  expect(upNow(round)).toEqual(["b"]);
});

test("after the tee, the ball farthest from the hole plays", () => {
  let round = hit(hit(hit(startedRound(["a", "b", "c"]), "a", 80), "b", 120), "c", 100);
  expect(upNow(round)).toEqual(["b"]);
  round = hit(round, "b", 110);
  expect(upNow(round)).toEqual(["b"]);
  expect(upNow(hit(round, "b", 5))).toEqual(["c"]);
});

test("a tee shot out of bounds is played again after the others have teed off", () => {
  const round = hit(startedRound(["a", "b"]), "a", "outOfBounds");
  expect(upNow(round)).toEqual(["b"]);
  expect(upNow(hit(round, "b", 100))).toEqual(["a"]);
});

test("the lowest score has the honour, and a tie keeps it", () => {
  const second = playHole(startedRound(["a", "b", "c"]), { a: 5, b: 4, c: 3 });
  expect(upNow(second)).toEqual(["c"]);
  const third = playHole(second, { a: 4, b: 4, c: 4 });
  expect(upNow(third)).toEqual(["c"]);
  expect(upNow(hit(third, "c", 100))).toEqual(["b"]);
});

test("nobody plays out of turn, another's ball, or before the start", () => {
  const round = startedRound(["a", "b"]);
  expect(() => turnOf(round, "b")).toThrow("not your turn");
  expect(() => turnOf(round, "b", "a")).toThrow("your own ball");
  expect(() => turnOf(round, "stranger")).toThrow("your own ball");
  expect(() => turnOf(waitingRound(["a"]), "a")).toThrow("not started");
});

test("a device plays for whichever of its golfers is up", () => {
  const round = hit(startedRound(["a", human("child", "a")]), "a", 100);
  expect(turnOf(round, "a").golfer.id).toBe("child");
});

test("a first time-out only defers the turn, and the golfer may play on returning", () => {
  const round = runOutTheClock(startedRound(["a", "b"]));
  expect(upNow(round)).toEqual(["b", "a"]);
  expect(round.holes[0].balls.a.strokes).toBe(0);
  expect(hit(round, "a", 100).golfers[0].deferred).toBe(false);
});

test("a golfer who comes back to take relief or pick up is no longer one time-out from losing a hole", () => {
  const away = runOutTheClock(hit(hit(startedRound(["a", "b"]), "a", 200), "b", 100));
  const relief = { type: "unplayable", golfer: "a", lie: away.holes[0].balls.a.lie };
  expect(timeOut(turnOf(applyEvent(away, relief), "a")).type).toBe("deferred");
  const next = playHole(applyEvent(away, pickUp(away, "a")), { b: 1 });
  expect(timeOut(turnOf(hit(next, "b", 100), "a")).type).toBe("deferred");
});

test("an idle golfer costs two clocks on one hole, and one on each hole after", () => {
  let round = playHole(runOutTheClock(startedRound(["a", "b"])), { b: 4 });
  round = runOutTheClock(round);
  expect(round.holes[0].balls.a).toMatchObject({ ending: "pickedUp", strokes: 9 });
  round = runOutTheClock(playHole(round, { b: 4 }));
  expect(round.hole).toBe(2);
});

test("the clock runs only when another device is waiting", () => {
  const round = startedRound(["a", human("child", "a"), bot("robot"), "b"]);
  const [turn] = whoMayPlay(round);
  expect(isOnTheClock(round, turn, new Set(["a"]))).toBe(false);
  expect(isOnTheClock(round, turn, new Set())).toBe(false);
  expect(isOnTheClock(round, turn, new Set(["a", "b"]))).toBe(true);
  expect(isOnTheClock(round, turn, new Set(["b"]))).toBe(true);
});

test("a golfer can pick up out of turn, but only once a hole", () => {
  const start = hit(startedRound(["a", "b"]), "a", "water");
  const round = applyEvent(start, pickUp(start, "a"));
  expect(round.holes[0].balls.a.ending).toBe("pickedUp");
  expect(() => pickUp(round, "a")).toThrow("already finished");
});

test("in competition everyone is up at once, but golfers who share a device take turns", () => {
  const round = startedRound(["a", human("child", "a"), "b", bot("one"), bot("two")], {
    mode: "competition",
  });
  expect(upNow(round)).toEqual(["a", "b", "one", "two"]);
  expect(upNow(hit(hit(round, "b", 10), "a", 200)).sort()).toEqual(["b", "child", "one", "two"]);
  expect(() => turnOf(round, "a", "child")).toThrow("not your turn");
});

test("a competition has a hole clock and no shot clock, and it runs only while a golfer is there", () => {
  const round = startedRound(["a", human("child", "a"), "b"], { mode: "competition", holeClock: 100 });
  expect(isOnTheClock(round, whoMayPlay(round)[0], new Set(["a", "b"]))).toBe(false);
  expect(holeClockSeconds(round, new Set(["b"]))).toBe(200);
  expect(holeClockSeconds(round, new Set())).toBe(0);
  const down = playHole(round, { b: 3 });
  const next = outOfTime(down).reduce(applyEvent, down);
  expect(next.hole).toBe(1);
  expect(Object.values(next.holes[0].balls).map(({ strokes }) => strokes)).toEqual([9, 9, 3]);
});
