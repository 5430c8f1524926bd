import { Vec3 } from "cannon-es";
import { expect, test } from "vitest";
import { airForce, BALL_AREA, spinDecayRate } from "./air.ts";

const SPEEDS = Array.from({ length: 108 }, (_, step) => 3 + step);
const SPINS = Array.from({ length: 161 }, (_, step) => 100 * step);

function coefficients(speed, rpm, density) {
  const force = new Vec3();
  airForce(new Vec3(0, 0, -speed), new Vec3((rpm * Math.PI) / 30, 0, 0), density, force);
  const pressure = 0.5 * density * BALL_AREA * speed ** 2;
  return { drag: force.z / pressure, lift: force.y / pressure };
}

test.each([0.8, 1.184, 1.35])(
  "at %d kg/m³, drag and lift are a golf ball's at any speed and spin",
  (density) => {
    const all = SPEEDS.flatMap((speed) => SPINS.map((rpm) => coefficients(speed, rpm, density)));
    expect(all.filter(({ drag }) => !(drag > 0.18 && drag < 0.55))).toEqual([]);
    expect(all.filter(({ lift }) => !(lift >= 0 && lift < 0.6))).toEqual([]);
  },
);

test("more spin always gives more drag and more lift", () => {
  for (const speed of SPEEDS) {
    const rising = SPINS.map((rpm) => coefficients(speed, rpm, 1.184));
    const falls = rising
      .slice(1)
      .filter(({ drag, lift }, at) => drag <= rising[at].drag || lift <= rising[at].lift);
    expect(falls).toEqual([]);
  }
});

test("spin about the line of flight gives no lift", () => {
  const force = new Vec3();
  airForce(new Vec3(0, 0, -50), new Vec3(0, 0, 300), 1.184, force);
  expect(Math.hypot(force.x, force.y)).toBe(0);
});

test("a drive loses about 4% of its spin each second", () => {
  expect(spinDecayRate(45)).toBeCloseTo(0.04, 2);
});
