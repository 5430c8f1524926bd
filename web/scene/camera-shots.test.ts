import { PerspectiveCamera, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { treeShape } from "../../shared/course/trees.ts";
import { advance, bearing, distance } from "../../shared/geometry.ts";
import { moveCamera } from "./camera-motion.ts";
import { fieldOfView, poseFor } from "./camera-shots.ts";
import { drape } from "./places.ts";
import { FIRST_HOLES } from "./testing/first-holes.ts";

const { hole, ground } = FIRST_HOLES[2];
const from = hole.tees.back;
const [pin] = hole.pins;
const aim = bearing(from, hole.route[1]);
const wide = { ground, aspect: 16 / 9, calm: false, seconds: 0 };
const address = { kind: "address", from, aim, reach: 220, putting: false };

/** Shares of the screen, from its bottom left. */
function onScreen({ position, target }, aspect, point) {
  const camera = new PerspectiveCamera(fieldOfView(aspect), aspect);
  camera.position.copy(position);
  camera.lookAt(target.x, target.y, target.z);
  camera.updateMatrixWorld();
  const { x, y } = new Vector3().copy(point).project(camera);
  return { across: (x + 1) / 2, up: (y + 1) / 2 };
}

function drive(share) {
  const landing = advance(from, aim + 6, 220);
  const ball = drape(ground, advance(from, aim + 6 * share, 220 * (1 - (1 - share) ** 1.7)));
  ball.y += 120 * share * (1 - share);
  return { kind: "follow", ball, from, aim, putting: false, landing, pin };
}

describe.each([16 / 9, 390 / 844, 844 / 390])("on a screen of aspect %f", (aspect) => {
  const viewing = { ...wide, aspect };

  test.each([
    { from, aim, reach: 220, putting: false },
    { from: advance(pin, 40, 25), aim: 220, reach: 25, putting: false },
    { from: advance(pin, 40, 6), aim: 220, reach: 6, putting: true },
  ])("at address the ball is 30% up, under a target $reach m away", (shot) => {
    const pose = poseFor({ kind: "address", ...shot }, viewing);
    const ball = onScreen(pose, aspect, drape(ground, shot.from));
    const target = onScreen(pose, aspect, drape(ground, advance(shot.from, shot.aim, shot.reach)));
    expect(ball.up).toBeCloseTo(0.3, 2);
    expect(Math.abs(ball.across - 0.5)).toBeLessThan(0.1);
    expect(Math.abs(target.across - 0.5)).toBeLessThan(0.03);
    expect(target.up).toBeGreaterThan(0.45);
    expect(target.up).toBeLessThan(0.85);
  });

  test.each([
    { from, aim, reach: 220, putting: false, hand: "right" },
    { from, aim, reach: 220, putting: false, hand: "left" },
    { from: advance(pin, 40, 1), aim: 220, reach: 1, putting: true, hand: "right" },
  ])("a $hand-handed golfer is seen whole and large, playing $reach m", (shot) => {
    const pose = poseFor({ kind: "address", ...shot }, viewing);
    const feet = drape(ground, advance(shot.from, shot.aim + (shot.hand === "left" ? 90 : -90), 0.9));
    const [low, high] = [0, 1.7].map((up) => onScreen(pose, aspect, { ...feet, y: feet.y + up }));
    expect(high.up - low.up).toBeGreaterThan(0.15);
    expect(high.up).toBeLessThan(0.85);
    expect(Math.abs(high.across - 0.5)).toBeLessThan(0.45);
  });

  test.each([10, 60])("a drive stays on screen at %i frames a second", (rate) => {
    let state = moveCamera(undefined, address, viewing, 0);
    for (let frame = 0; frame <= 6 * rate; frame++) {
      const shot = drive(frame / (6 * rate));
      state = moveCamera(state, shot, viewing, 1 / rate);
      const { across, up } = onScreen(state.pose, aspect, shot.ball);
      expect(Math.min(across, up, 1 - across, 1 - up)).toBeGreaterThan(0.08);
    }
  });
});

test("the camera is never inside a hill or a tree", () => {
  expect(hole.trees.length).toBeGreaterThan(20);
  for (const [index, tree] of hole.trees.entries()) {
    const line = index * 47;
    const shot = { ...address, from: advance(tree, line, 2 + (index % 18)), aim: line };
    const { position } = poseFor(shot, wide);
    expect(position.y).toBeGreaterThan(ground.heightAt(position.x, position.z) + 0.5);
    for (const other of hole.trees) {
      const { crownCentre, crownRadius, crownHalfHeight } = treeShape(other);
      const above = position.y - ground.heightAt(other.x, other.z) - crownCentre;
      expect(Math.hypot(distance(other, position) / crownRadius, above / crownHalfHeight)).toBeGreaterThan(1);
    }
  }
});

test("a change of aim turns the camera at once", () => {
  const before = moveCamera(undefined, address, wide, 0);
  const { pose } = moveCamera(before, { ...address, aim: 123 }, wide, 0.001);
  expect(bearing(pose.position, pose.target)).toBeCloseTo(123, 3);
});

test("a far move is a cut, and a near one a glide that takes as long at any frame rate", () => {
  const before = moveCamera(undefined, address, wide, 0);
  const far = { ...address, from: advance(from, aim, 200) };
  expect(moveCamera(before, far, wide, 0.016).pose).toEqual(poseFor(far, wide));

  const near = { ...address, from: advance(from, aim, 10) };
  const afterHalfASecond = (frames) =>
    Array.from({ length: frames }).reduce((state) => moveCamera(state, near, wide, 0.5 / frames), before)
      .pose;
  expect(distance(afterHalfASecond(5).position, poseFor(near, wide).position)).toBeGreaterThan(0.5);
  expect(distance(afterHalfASecond(5).position, afterHalfASecond(60).position)).toBeLessThan(0.001);
});

test("with reduced motion a flight is two still views, and an orbit stands still", () => {
  const calm = { ...wide, calm: true };
  const views = Array.from({ length: 50 }, (_, step) => JSON.stringify(poseFor(drive(step / 49), calm)));
  expect(new Set(views).size).toBe(2);
  const orbit = { kind: "orbit", centre: pin, radius: 40 };
  expect(poseFor(orbit, { ...calm, seconds: 9 })).toEqual(poseFor(orbit, calm));
  expect(poseFor(orbit, { ...wide, seconds: 9 })).not.toEqual(poseFor(orbit, wide));
});
