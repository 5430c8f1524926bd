import { expect, test } from "vitest";
import { formatRank, markFor, splitIntoNines } from "./card.ts";

test("a card goes out for nine holes and comes in with the rest", () => {
  expect(splitIntoNines(12)).toEqual([
    { label: "Out", from: 0, to: 9 },
    { label: "In", from: 9, to: 12 },
  ]);
  expect(splitIntoNines(36).map(({ label }) => label)).toEqual(["Out", "In", "Out 2", "In 2"]);
});

test("a score is marked by how far it is from par, up to two strokes either way", () => {
  const marks = [2, 3, 4, 5, 6, 7, 10].map((strokes) => markFor(strokes, 5));
  expect(marks).toEqual(["eagle", "eagle", "birdie", "par", "bogey", "double", "double"]);
});

test("a shared rank is marked as tied, and a retired golfer has none", () => {
  const field = [1, 1, 3, 3].map((rank, index) => ({ rank, retired: index === 3 }));
  expect(field.map((golfer) => formatRank(golfer, field))).toEqual(["T1", "T1", "3", "–"]);
});
