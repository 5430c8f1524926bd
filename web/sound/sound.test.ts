import { expect, test } from "vitest";
import { seededRandom } from "../../shared/random.ts";
import { ambientVoices, surroundingsOf } from "./ambience.ts";
import { contactSound, strikeSound } from "./golf-sounds.ts";

function minuteOf(surroundings) {
  const random = seededRandom(1);
  const all = { sea: false, woods: 0, wind: 0, ...surroundings };
  return Array.from({ length: 60 }, (_, second) => ambientVoices(all, second, random)).flat();
}
const loudest = (voices) => Math.max(...voices.map(({ gain }) => gain));

test("each kind of club, and each kind of ground, has its own sound", () => {
  const strikes = ["DR", "3W", "7I", "SW", "PT"].map((club) => strikeSound(club, "fairway", { speed: 40 }));
  const landings = ["fairway", "green", "rough", "sand", "path", "water", "cup"].map((surface) =>
    contactSound({ with: surface, speed: 10 }),
  );
  expect(new Set([...strikes, ...landings].map(([name]) => name)).size).toBe(12);
  expect(strikeSound("SW", "sand", { speed: 20 })[0]).toBe("blast");
  expect(strikeSound(null, "green", { speed: 2 })[0]).toBe("putt");
});

test("a pond is not the sea, and bushes are not a wood", () => {
  const around = (level, kind) =>
    surroundingsOf({ areas: [{ surface: "water", level }], trees: Array(200).fill({ kind }) }, 3);
  expect(around(0, "bush")).toEqual({ sea: true, woods: 0, wind: 3 });
  expect(around(2.5, "oak")).toEqual({ sea: false, woods: 1, wind: 3 });
});

test("calm open ground is silent, wind grows with its speed, and all of it stays quiet", () => {
  expect(minuteOf({})).toEqual([]);
  expect(minuteOf({ sea: true }).length).toBeGreaterThan(20);
  expect(minuteOf({ woods: 1 }).length).toBeGreaterThan(20);
  expect(loudest(minuteOf({ wind: 10 }))).toBeGreaterThan(3 * loudest(minuteOf({ wind: 2 })));
  expect(loudest(minuteOf({ sea: true, woods: 1, wind: 40 }))).toBeLessThan(0.15);
});
