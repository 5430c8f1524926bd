import { Vec3 } from "cannon-es";
import { expect, test } from "vitest";
import { MOVES } from "./moves.ts";
import { poseAt } from "./pose.ts";
import { placesOf } from "./posture.ts";
import { stanceOf } from "./swing.ts";

test.each(["stand", "walk"])("%s ends as it starts, so that it loops", (name) => {
  const { frames } = MOVES[name];
  expect({ ...frames.at(-1), time: 0 }).toEqual(frames[0]);
});

test.each(Object.keys(MOVES))("%s keeps the feet and the longest club above ground", (name) => {
  for (let time = 0; time < 4; time += 0.03) {
    const place = placesOf(poseAt(MOVES[name], time));
    const { position, rotation } = place("club");
    expect(position.y + rotation.vmult(new Vec3(stanceOf("full").clubLength, 0, 0)).y).toBeGreaterThan(0);
    expect(Math.min(place("leftFoot").position.y, place("rightFoot").position.y)).toBeGreaterThan(0.05);
  }
});
