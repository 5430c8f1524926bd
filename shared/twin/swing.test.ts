import { Vec3 } from "cannon-es";
import { describe, expect, test } from "vitest";
import { RADIANS_PER_DEGREE } from "../geometry.ts";
import { poseAt } from "./pose.ts";
import { placesOf } from "./posture.ts";
import { stanceOf, swingClip, swingKindOf } from "./swing.ts";

function golfer(kind, time) {
  const place = placesOf(poseAt(swingClip(kind), time));
  const at = (bone, x = 0, y = 0, z = 0) =>
    place(bone).position.vadd(place(bone).rotation.vmult(new Vec3(x, y, z)));
  const facing = (bone) => place(bone).rotation.vmult(Vec3.UNIT_Z);
  return {
    at,
    clubhead: at("club", stanceOf(kind).clubLength),
    face: place("club").rotation.vmult(Vec3.UNIT_Y),
    turn: (bone) => Math.atan2(facing(bone).x, facing(bone).z) / RADIANS_PER_DEGREE,
    leadArm: at("leftHand").distanceTo(at("leftUpperArm")),
    hinge:
      Math.acos(
        at("club")
          .vsub(at("leftUpperArm"))
          .unit()
          .dot(at("club", 1).vsub(at("club"))),
      ) / RADIANS_PER_DEGREE,
  };
}

function during(kind, from, to) {
  return Array.from({ length: 201 }, (_, step) => golfer(kind, from + ((to - from) * step) / 200));
}

const most = (moments, measure) => Math.max(...moments.map(measure));
const least = (moments, measure) => Math.min(...moments.map(measure));

describe.each(["full", "iron", "pitch", "putt"])("a %s swing", (kind) => {
  const { frames, impact } = swingClip(kind);
  const ball = new Vec3(...stanceOf(kind).ball);
  const [address, whole] = [golfer(kind, 0), during(kind, 0, frames.at(-1).time)];

  test("starts bent over the ball", () => {
    expect(address.at("neck").z - address.at("hips").z).toBeGreaterThan(0.25);
  });

  test.each([0, impact])("has the clubface square behind the ball at %f s", (time) => {
    const { clubhead, face } = golfer(kind, time);
    expect(Math.hypot(clubhead.y - ball.y, clubhead.z - ball.z)).toBeLessThan(0.01);
    expect(ball.x - clubhead.x).toBeGreaterThan(0.04);
    expect(ball.x - clubhead.x).toBeLessThan(0.09);
    expect(face.x).toBeGreaterThan(0.95);
  });

  test("keeps the trail hand on the grip", () => {
    expect(most(whole, ({ at }) => at("rightHand", -0.07).distanceTo(at("club", 0.07)))).toBeLessThan(0.03);
  });

  test("keeps the head still until impact", () => {
    expect(most(during(kind, 0, impact), ({ at }) => at("head").distanceTo(address.at("head")))).toBeLessThan(
      0.07,
    );
  });

  test("keeps the toes planted", () => {
    for (const foot of ["leftFoot", "rightFoot"]) {
      const toe = ({ at }) => at(foot, 0, -0.08, 0.16);
      expect(most(whole, (moment) => toe(moment).distanceTo(toe(address)))).toBeLessThan(0.025);
    }
  });

  test("keeps the club out of the ground and clear of the head", () => {
    expect(least(whole, ({ clubhead }) => clubhead.y)).toBeGreaterThan(-0.02);
    for (const along of [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6]) {
      expect(least(whole, ({ at }) => at("club", along).distanceTo(at("head", 0, 0.1)))).toBeGreaterThan(
        0.16,
      );
    }
  });

  test("is short enough to send", () => {
    expect(frames.length).toBeLessThanOrEqual(30);
  });
});

describe("a full swing", () => {
  test("turns the shoulders fully behind a straight lead arm", () => {
    const backswing = during("full", 0.25, 0.62);
    expect(least(backswing, ({ turn }) => turn("chest"))).toBeLessThan(-85);
    expect(least(backswing, ({ leadArm }) => leadArm)).toBeGreaterThan(0.54);
  });

  test("comes down with the hips leading and the club lagging", () => {
    expect(least(during("full", 0.65, 0.85), ({ turn }) => turn("hips") - turn("chest"))).toBeGreaterThan(15);
    expect(golfer("full", 0.76).hinge).toBeGreaterThan(80);
  });

  test("is fastest near impact", () => {
    const speedAt = (time) =>
      golfer("full", time + 0.005).clubhead.distanceTo(golfer("full", time - 0.005).clubhead);
    const times = Array.from({ length: 150 }, (_, step) => step / 100);
    expect(speedAt(0.85)).toBeGreaterThan(0.9 * most(times, speedAt));
  });

  test("finishes tall on the lead foot, facing the target", () => {
    const { at, turn } = golfer("full", 9);
    expect(turn("hips")).toBeGreaterThan(80);
    expect(at("head").y).toBeGreaterThan(1.53);
    expect(Math.abs(at("hips").x - at("leftFoot").x)).toBeLessThan(0.08);
    expect(at("rightFoot").y).toBeGreaterThan(0.15);
  });
});

test("a putt rocks the shoulders over still hips and quiet wrists", () => {
  const stroke = during("putt", 0, 1);
  const range = (measure) => most(stroke, measure) - least(stroke, measure);
  expect(range(({ turn }) => turn("chest"))).toBeGreaterThan(20);
  expect(range(({ turn }) => turn("hips"))).toBeLessThan(1);
  expect(range(({ hinge }) => hinge)).toBeLessThan(10);
  expect(range(({ clubhead }) => clubhead.z)).toBeLessThan(0.04);
});

test.each([
  ["DR", 70, "tee", "full"],
  ["7I", 15, "rough", "pitch"],
  ["SW", 36, "fairway", "pitch"],
  ["PT", 4, "fairway", "putt"],
  [null, 4, "green", "putt"],
  ["8I", 48, "tee", "iron"],
  ["3W", 65, "fairway", "full"],
  [null, 50, "fairway", "iron"],
  [null, 70, "tee", "full"],
])("%s at %d m/s from the %s is a %s swing", (club, speed, surface, kind) => {
  expect(swingKindOf({ club, ball: { speed }, from: { surface } })).toBe(kind);
});
