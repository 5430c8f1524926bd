import fc from "fast-check";
import { expect, test } from "vitest";
import { standingsOf } from "./card.ts";
import { applyEvent } from "./fold.ts";
import { bot, hit, human, playHole, startedRound, upNow } from "./testing/rounds.ts";
import { timeOut, whoMayPlay } from "./turns.ts";

const cards = (round) => standingsOf(round).map(({ card }) => card);
const ranks = (round) => standingsOf(round).map(({ rank }) => rank);

test("a penalty stroke and a gimme each add one to the score", () => {
  const round = hit(hit(startedRound(["a"], { pars: [4] }), "a", "water"), "a", "gimme");
  expect(cards(round)).toEqual([[4]]);
  expect(round.phase).toBe("finished");
});

test("a hole ends at the maximum score, even by a penalty that passes it", () => {
  let round = hit(startedRound(["a"], { pars: [3], maxOverPar: 3 }), "a", 100);
  for (let ball = 0; ball < 3; ball++) round = hit(round, "a", "water");
  expect(round.holes[0].balls.a).toMatchObject({ strokes: 6, ending: "maximum" });
});

test("a ball holed with the last stroke allowed is holed", () => {
  const round = playHole(startedRound(["a"], { pars: [3], maxOverPar: 1 }), { a: 4 });
  expect(round.holes[0].balls.a).toMatchObject({ strokes: 4, ending: "holed" });
});

test("ties share a rank, and the next rank is skipped", () => {
  expect(ranks(playHole(startedRound(["a", "b", "c"], { pars: [4] }), { a: 5, b: 4, c: 4 }))).toEqual([
    3, 1, 1,
  ]);
});

test("a late joiner has a valid card, which cannot beat a full one", () => {
  const late = applyEvent(playHole(startedRound(["a"], { pars: [4, 4] }), { a: 6 }), human("b"));
  const round = playHole(late, { a: 6, b: 3 });
  expect(cards(round)).toEqual([
    [6, 6],
    [0, 3],
  ]);
  expect(ranks(round)).toEqual([1, 2]);
});

test("a golfer who retires keeps their holes, ranks last, and holds nobody up", () => {
  const first = playHole(startedRound(["a", "b"], { pars: [4, 4] }), { a: 2, b: 7 });
  const round = applyEvent(playHole(first, { b: 7 }), { type: "left", golfer: "a", reason: "retired" });
  expect(round.phase).toBe("finished");
  expect(cards(round)[0]).toEqual([2, 0]);
  expect(ranks(round)).toEqual([2, 1]);
});

test("a round ends when only bots are left", () => {
  const round = applyEvent(startedRound(["a", bot("robot")]), {
    type: "left",
    golfer: "a",
    reason: "retired",
  });
  expect(round.phase).toBe("finished");
});

test("whatever happens on each turn, somebody is up until every card is full and within the maximum", () => {
  const happening = fc.oneof(
    fc.integer({ min: 1, max: 400 }),
    fc.constantFrom("holed", "gimme", "water", "outOfBounds", "idle"),
  );
  const property = fc.property(
    fc.integer({ min: 1, max: 8 }),
    fc.infiniteStream(happening),
    (count, happenings) => {
      let round = startedRound(Array.from({ length: count }, (_, index) => `g${index}`));
      while (round.phase === "playing") {
        const { value } = happenings.next();
        round =
          value === "idle"
            ? applyEvent(round, timeOut(whoMayPlay(round)[0]))
            : hit(round, upNow(round)[0], value);
        expect(round.seq).toBeLessThan(count * 3 * 20 + 10);
      }
      for (const { card, total, rank } of standingsOf(round)) {
        expect(card.every((strokes) => strokes >= 1 && strokes <= 9)).toBe(true);
        expect(rank).toBe(1 + standingsOf(round).filter((other) => other.total < total).length);
      }
    },
  );
  fc.assert(property, { seed: 2, numRuns: 100 });
});
