import { Vec3 } from "cannon-es";
import { RADIANS_PER_DEGREE } from "../geometry.ts";
import { clamp, lerp } from "../numbers.ts";
import { curveAt } from "./keyframes.ts";
import type { Placement, Pose } from "./pose.ts";
import { type Fist, placeTrunk, poseOf, type Side, type Trunk, wristOf } from "./posture.ts";
import type { Heading } from "./reach.ts";
import { type Bone, SKELETON } from "./skeleton.ts";
import type { AtBall, Position, SwingStyle } from "./swing-styles.ts";

/** Metres from shoulder to wrist of an arm that is straight but not locked. */
const ARM_REACH = 0.995 * (SKELETON.leftLowerArm.offset[0] + SKELETON.leftHand.offset[0]);
/** Metres down the shaft from the lead hand to the trail hand. */
const GRIP_SPACING = 0.07;
/** Metres from the middle of the ball back to the middle of the clubhead. */
const BEHIND_BALL = { address: 0.08, impact: 0.05 } as const;

/** Where between two values a test turns true. */
function threshold(low: number, high: number, isPast: (value: number) => boolean): number {
  let [below, above] = [low, high];
  for (let step = 0; step < 14; step++) {
    const middle = (below + above) / 2;
    if (isPast(middle)) above = middle;
    else below = middle;
  }
  return below;
}

/** The direction that is `angle` degrees round a plane through the target line, from its bottom. */
function onPlane(angle: number, slope: number): Vec3 {
  const down = Math.cos(angle * RADIANS_PER_DEGREE);
  return new Vec3(
    Math.sin(angle * RADIANS_PER_DEGREE),
    -down * Math.sin(slope * RADIANS_PER_DEGREE),
    down * Math.cos(slope * RADIANS_PER_DEGREE),
  );
}

function trunkOf({ hipTurn, shoulderTurn, headTurn, bend, lean, shift, sink }: AtBall): Trunk {
  const lookingUp = clamp(headTurn / 90, 0, 1);
  return {
    // The seat goes back as the chest goes forward, to keep the weight over the feet.
    root: [shift, -sink, -0.2 * Math.sin(bend * RADIANS_PER_DEGREE)],
    hips: [bend * 0.7, lean * 0.3, hipTurn],
    chest: [bend * 1.1, lean * 1.2, shoulderTurn],
    head: [bend * lerp(1.15, 0.7, lookingUp), lean * 0.4, headTurn],
  };
}

function clubOf({ arc, hinge, shaftPlane }: Position, release: number): Heading {
  const angle = arc + hinge;
  const [shaft, ahead] = [onPlane(angle, shaftPlane), onPlane(angle + 90, shaftPlane)];
  const roll = release * Math.tanh(angle / 70) * RADIANS_PER_DEGREE;
  return [shaft, ahead.scale(Math.cos(roll)).addScaledVector(Math.sin(roll), shaft.cross(ahead))];
}

/** The point between the shoulders, which the hands swing round. */
function hubOf(place: (bone: Bone) => Placement): Vec3 {
  return place("leftUpperArm").position.vadd(place("rightUpperArm").position).scale(0.5);
}

/** Both hands on the grip, as far out along their arc as the farther arm allows. */
function fistsOf(position: Position, [shaft, face]: Heading): Record<Side, Fist> {
  const place = placeTrunk(trunkOf(position));
  const [lead, trail] = [place("leftUpperArm").position, place("rightUpperArm").position];
  const hub = hubOf(place);
  const outward = onPlane(position.arc, position.handPlane);
  const fist = (shoulder: Vec3, at: Vec3, back: Vec3): Fist => ({
    at,
    along: at.vsub(shoulder).unit().addScaledVector(0.4, shaft),
    back,
  });
  const fistsAt = (radius: number): Record<Side, Fist> => {
    const grip = hub.addScaledVector(radius, outward);
    return {
      left: fist(lead, grip, face),
      right: fist(trail, grip.addScaledVector(GRIP_SPACING, shaft), face.negate()),
    };
  };
  const widest = threshold(0.2, 0.8, (radius) => {
    const { left, right } = fistsAt(radius);
    return Math.max(wristOf(left).distanceTo(lead), wristOf(right).distanceTo(trail)) > ARM_REACH;
  });
  return fistsAt(widest * position.width);
}

/** Completes a position so that the clubhead is just behind the ball. */
function soled(style: SwingStyle, moment: keyof typeof BEHIND_BALL): Position {
  const clubhead = new Vec3(...style.ball).vsub(new Vec3(BEHIND_BALL[moment], 0, 0));
  let position: Position = { ...style[moment], handPlane: 75, hinge: 0, shaftPlane: 55 };
  const toBall = clubhead.vsub(hubOf(placeTrunk(trunkOf(position))));
  // The hands are nearest to the ball when they point at it, and a golfer's hang below that line.
  const inLine = Math.atan2(-toBall.y, toBall.z) / RADIANS_PER_DEGREE;
  // The shaft's slope moves the trail hand, and so the grip. A few rounds settle both.
  for (let round = 0; round < 3; round++) {
    const [guess, club] = [position, clubOf(position, style.release)];
    const shaftFor = (handPlane: number): Vec3 =>
      clubhead.vsub(fistsOf({ ...guess, handPlane }, club).left.at);
    const handPlane = threshold(inLine, 105, (slope) => shaftFor(slope).length() > style.clubLength);
    const { x, y, z } = shaftFor(handPlane).unit();
    position = {
      ...guess,
      handPlane,
      hinge: Math.asin(x) / RADIANS_PER_DEGREE - guess.arc,
      shaftPlane: Math.atan2(-y, z) / RADIANS_PER_DEGREE,
    };
  }
  return position;
}

function positionAt(positions: Position[], time: number): Position {
  const value = (name: keyof Position): number =>
    curveAt(
      positions.map((position) => [position.time, position[name]]),
      time,
    );
  return {
    time,
    hipTurn: value("hipTurn"),
    shoulderTurn: value("shoulderTurn"),
    headTurn: value("headTurn"),
    bend: value("bend"),
    lean: value("lean"),
    shift: value("shift"),
    sink: value("sink"),
    heel: value("heel"),
    arc: value("arc"),
    handPlane: value("handPlane"),
    width: value("width"),
    hinge: value("hinge"),
    shaftPlane: value("shaftPlane"),
  };
}

/** A style's pose at any time. */
export function swingMotion(style: SwingStyle): (time: number) => Pose {
  const positions = [soled(style, "address"), ...style.back, soled(style, "impact"), ...style.through];
  return (time) => {
    const position = positionAt(positions, time);
    const club = clubOf(position, style.release);
    return poseOf({
      trunk: trunkOf(position),
      feet: {
        left: { toe: [style.spread / 2, 0, 0.15], turn: 16 + position.heel * 0.25, heel: 0 },
        right: { toe: [-style.spread / 2, 0, 0.15], turn: position.heel - 8, heel: position.heel },
      },
      fists: fistsOf(position, club),
      club,
    });
  };
}
