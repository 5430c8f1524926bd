import { expect, test } from "vitest";
import { summarise, toParPer18 } from "./form.ts";

test("rounds of different lengths are compared by the hole, so a short one weighs less", () => {
  const short = { holes: 3, toPar: 3 };
  expect(toParPer18([short])).toBe(toParPer18([{ holes: 18, toPar: 18 }]));
  expect(toParPer18([short, { holes: 15, toPar: 0 }])).toBe(3);
});

test("rounds add up, and a club's distance is its median, with swing control and monitors apart", () => {
  const shot = (club, source, carry) => ({ club, source, carry, total: carry + 10 });
  const round = (...shots) => ({
    fairways: { hit: 1, of: 2 },
    greens: { hit: 2, of: 3 },
    putts: { count: 5, holes: 3 },
    shots,
  });
  expect(
    summarise([
      round(shot("7I", "swing", 140), shot("7I", "swing", 150), shot("DR", "monitor", 190)),
      round(shot("DR", "monitor", 40), shot("DR", "monitor", 200), shot("DR", "swing", 230)),
    ]),
  ).toEqual({
    fairways: { hit: 2, of: 4 },
    greens: { hit: 4, of: 6 },
    putts: { count: 10, holes: 6 },
    clubs: {
      swing: [
        { club: "DR", shots: 1, carry: 230, total: 240 },
        { club: "7I", shots: 2, carry: 145, total: 155 },
      ],
      monitor: [{ club: "DR", shots: 3, carry: 190, total: 200 }],
    },
  });
});
