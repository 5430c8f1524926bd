import { expect, test } from "vitest";
import { holeChoices } from "./hole-choices.ts";

const choices = (length) =>
  holeChoices({ holes: Array.from({ length }, (_, index) => ({ number: index + 1 })) }).map(
    ({ label, holes }) => `${label}: ${holes[0]}-${holes.at(-1)}`,
  );

test("eighteen holes offer either nine", () => {
  expect(choices(18)).toEqual(["3: 1-3", "Front 9: 1-9", "Back 9: 10-18", "All 18: 1-18"]);
});

test("any other course offers the usual counts that are short of all its holes", () => {
  expect(choices(3)).toEqual(["All 3: 1-3"]);
  expect(choices(9)).toEqual(["3: 1-3", "6: 1-6", "All 9: 1-9"]);
  expect(choices(12)).toEqual(["3: 1-3", "6: 1-6", "9: 1-9", "All 12: 1-12"]);
});
